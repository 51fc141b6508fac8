/* Pattern tables on disk. */
#include "pattern.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    FORMAT_VERSION = 1,
    PART_WORDS = 1 << 19,
    BLOCK_WORDS = 1 << 15, /* summed as soon as they are read, while the processor has them near */
    LANES = 4,
};

/* Follows the part's words, which thus begin on a page. All are in the machine's own byte order. */
typedef struct {
    char magic[8];
    uint16_t version;
    uint16_t tiles;
    uint32_t part;
    uint64_t checksum;
} Trailer;

typedef struct {
    Path path;
    Trailer trailer; /* with the checksum of no words */
    uint64_t *words;
    size_t count;
} TablePart;

static uint32_t count_parts(const Pattern *pattern)
{
    return (uint32_t)((pattern_bytes(pattern) / sizeof(uint64_t) + PART_WORDS - 1) / PART_WORDS);
}

static size_t at_most(size_t count, size_t limit)
{
    return count < limit ? count : limit;
}

static TablePart part_of(const Pattern *pattern, const char *folder, uint32_t number)
{
    Phrase name = phrase("tiles-v%d-%04x-%02u.table", FORMAT_VERSION, (unsigned)pattern->tiles,
                         (unsigned)number);
    size_t first = (size_t)number * PART_WORDS;
    return (TablePart){
        .path = path_join(folder, name.text),
        .trailer = {"papan", FORMAT_VERSION, (uint16_t)pattern->tiles, number, 0},
        .words = pattern->bits + first,
        .count = at_most(pattern_bytes(pattern) / sizeof(uint64_t) - first, PART_WORDS),
    };
}

static uint64_t mix_in(uint64_t lane, uint64_t word)
{
    uint64_t product = (lane ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return product ^ product >> 32;
}

/* Every step is one to one, so damage to any one word is sure to show, and any other all but sure.
 * The lanes do not wait for each other. */
static uint64_t add_to_checksum(uint64_t checksum, const uint64_t *words, size_t count)
{
    uint64_t lanes[LANES] = {1, 2, 3, 4};
    size_t done = 0;
    for (; done + LANES <= count; done += LANES) {
        lanes[0] = mix_in(lanes[0], words[done]);
        lanes[1] = mix_in(lanes[1], words[done + 1]);
        lanes[2] = mix_in(lanes[2], words[done + 2]);
        lanes[3] = mix_in(lanes[3], words[done + 3]);
    }
    for (; done < count; done++)
        checksum = bits_mix(checksum ^ words[done]);
    for (int lane = 0; lane < LANES; lane++)
        checksum = bits_mix(checksum ^ lanes[lane]);
    return checksum;
}

static bool read_exactly(int file, void *buffer, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = read(file, (char *)buffer + done, size - done);
        if (got <= 0)
            return false;
        done += (size_t)got;
    }
    return true;
}

static bool read_part(int file, TablePart *part, Loading loading)
{
    struct stat status;
    Trailer found;
    size_t size = part->count * sizeof(uint64_t);
    if (fstat(file, &status) != 0 || (uint64_t)status.st_size != size + sizeof found ||
        pread(file, &found, sizeof found, (off_t)size) != sizeof found)
        return false;
    if (loading == LOAD_MAPPED &&
        mmap(part->words, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, file, 0) == MAP_FAILED)
        return false;
    for (size_t done = 0; done < part->count; done += BLOCK_WORDS) {
        size_t count = at_most(part->count - done, BLOCK_WORDS);
        if (loading == LOAD_COPIED &&
            !read_exactly(file, part->words + done, count * sizeof(uint64_t)))
            return false;
        part->trailer.checksum = add_to_checksum(part->trailer.checksum, part->words + done, count);
    }
    return memcmp(&found, &part->trailer, sizeof found) == 0;
}

bool cache_load(Pattern *pattern, const char *folder, Loading loading, const atomic_bool *cancel)
{
    for (uint32_t number = 0; number < count_parts(pattern); number++) {
        TablePart part = part_of(pattern, folder, number);
        int file = file_open_plain(part.path.text, O_RDONLY);
        if (file < 0)
            return false;
        bool intact = read_part(file, &part, loading);
        close(file);
        if (!intact || *cancel)
            return false;
    }
    return true;
}

static bool write_part(TablePart *part)
{
    for (size_t done = 0; done < part->count; done += BLOCK_WORDS) {
        size_t count = at_most(part->count - done, BLOCK_WORDS);
        part->trailer.checksum = add_to_checksum(part->trailer.checksum, part->words + done, count);
    }
    size_t size = sizeof(Trailer) + part->count * sizeof(uint64_t);
    char *bytes = pages_map(size);
    memcpy(bytes, part->words, size - sizeof(Trailer));
    memcpy(bytes + size - sizeof(Trailer), &part->trailer, sizeof(Trailer));
    bool written = file_replace(part->path.text, bytes, size);
    pages_unmap(bytes, size);
    return written;
}

void cache_save(const Pattern *pattern, const char *folder, const atomic_bool *cancel)
{
    if (!folder_make(folder))
        return;
    for (uint32_t number = 0; number < count_parts(pattern) && !*cancel; number++) {
        TablePart part = part_of(pattern, folder, number);
        if (!write_part(&part))
            return;
    }
}
