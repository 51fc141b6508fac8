/* Pattern tables: their values, their files, and the thread that supplies them. */
#include "support/unit.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "ai/slide.h"
#include "ai/slide/ida.h"
#include "ai/slide/loader.h"
#include "ai/slide/pattern.h"
#include "base/file.h"
#include "base/memory.h"

/* These leave out most tiles, which a loader does not mind. */
enum { TINIER, TINY };
static const Partition CHOICES[] = {
    [TINIER] = {{TILE_RUN(1, 2)}},
    [TINY] = {{TILE_RUN(1, 3), TILE_RUN(13, 15)}},
};

static const atomic_bool GO_ON = false;

static Path make_folder(void)
{
    const char *temporary = getenv("TMPDIR");
    Path folder = path_join(temporary ? temporary : "/tmp", "papan-tables-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

/* Returns how many files it held. */
static int remove_folder(const Path *folder)
{
    DIR *listing = allocated(opendir(folder->text));
    int files = 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        files += unlinkat(dirfd(listing), entry->d_name, 0) == 0;
    closedir(listing);
    assert_int_equal(rmdir(folder->text), 0);
    return files;
}

static void count_entries(void *context, uint64_t entries)
{
    *(uint64_t *)context += entries;
}

static Pattern built(uint64_t tiles)
{
    Pattern pattern = pattern_create(tiles);
    uint64_t entries = 0;
    assert_true(pattern_build(&pattern, &(BuildControl){&GO_ON, count_entries, &entries}));
    assert_int_equal(entries, pattern_entries(&pattern));
    return pattern;
}

static Pattern noise(uint64_t tiles, Random *random)
{
    Pattern pattern = pattern_create(tiles);
    for (size_t i = 0; i < pattern_bytes(&pattern) / sizeof(uint64_t); i++)
        pattern.bits[i] = random_next(random);
    return pattern;
}

/* The cells of the blank and of the pattern's tiles, four bits each. */
static uint32_t key_of(const TileBoard *board, uint64_t tiles)
{
    uint32_t key = 0;
    for (uint64_t left = tiles | bit(TILES_BLANK); left;)
        key = key << 4 | (uint32_t)tiles_find(board, bits_take(&left));
    return key;
}

/* By the plain rules, one more than the distance for each key: boards are queued again whenever a
 * cheaper way to them turns up. */
static uint8_t *plain_distances(uint64_t tiles)
{
    uint8_t *distances = allocate(bit(4 * bits_count(tiles) + 4), 1);
    size_t capacity = 0;
    TileBoard *queue = grow(NULL, &capacity, 1, sizeof *queue);
    queue[0] = tiles_goal(4);
    distances[key_of(&queue[0], tiles)] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        TileBoard board = queue[head];
        int so_far = distances[key_of(&board, tiles)];
        for (uint64_t cells = cells_around(bit(tiles_find(&board, TILES_BLANK))); cells;) {
            Move tile = board.at[bits_take(&cells)];
            TileBoard next = board;
            tiles_apply(&next, tile, NULL);
            int distance = so_far + bits_has(tiles, tile);
            uint8_t *known = &distances[key_of(&next, tiles)];
            if (!*known || distance < *known) {
                *known = (uint8_t)distance;
                queue = grow(queue, &capacity, tail + 1, sizeof *queue);
                queue[tail++] = next;
            }
        }
    }
    free(queue);
    return distances;
}

TEST(a_table_holds_the_distances_of_the_plain_rules)
{
    static const uint64_t SETS[] = {TILE(8), TILE_RUN(1, 3), TILE(11) | TILE(12) | TILE(15)};
    Random random = {1};
    for (int i = 0; i < COUNT(SETS); i++) {
        Pattern pattern = built(SETS[i]);
        uint8_t *distances = plain_distances(SETS[i]);
        for (int sample = 0; sample < 3000; sample++) {
            TileBoard board = slide_shuffle(4, LEVEL_HARD, &random);
            assert_int_equal(pattern_distance(&pattern, packed_from(&board)),
                             distances[key_of(&board, SETS[i])] - 1);
        }
        free(distances);
        pattern_destroy(&pattern);
    }
}

static SearchEnd search_with(const Tables *tables, const TileBoard *board, uint64_t nodes,
                             Route *route)
{
    BatchedSearch *guide = batched_create();
    Budget budget = budget_of_nodes(nodes, NULL);
    Monitor monitor = monitor_begin(&budget, NULL);
    Estimator estimator = estimator_for(board, ESTIMATE_CONFLICTS);
    Pass pass = pass_first(board, &estimator, &monitor);
    SearchEnd result = batched_deepen(guide, tables, &pass);
    *route = pass.route;
    batched_destroy(guide);
    return result;
}

TEST(any_partition_gives_the_lengths_of_the_search_without_tables)
{
    Tables tables = {3, {built(TILE_RUN(1, 5)), built(TILE_RUN(11, 15)), built(TILE_RUN(6, 10))}};
    Random random = {2};
    for (int i = 0; i < 100; i++) {
        TileBoard board = slide_shuffle(4, LEVEL_MEDIUM, &random);
        Budget budget = budget_for(NEVER, NULL);
        Monitor monitor = monitor_begin(&budget, NULL);
        Estimator estimator = estimator_for(&board, ESTIMATE_CONFLICTS);
        Pass pass = pass_first(&board, &estimator, &monitor);
        assert_int_equal(pass_deepen(&pass, &estimator, UINT64_MAX), SEARCH_FOUND);
        Route route;
        assert_int_equal(search_with(&tables, &board, UINT64_MAX, &route), SEARCH_FOUND);
        assert_int_equal(route.length, pass.route.length);
    }
    for (int i = 0; i < tables.count; i++)
        pattern_destroy(&tables.patterns[i]);
}

TEST(even_tables_of_noise_keep_the_search_in_bounds)
{
    Random random = {3};
    Tables tables = {.count = 3};
    for (int i = 0; i < tables.count; i++)
        tables.patterns[i] = noise((uint64_t)TILE_RUN(1, 5) << 5 * i, &random);
    for (int i = 0; i < 20; i++) {
        TileBoard board = slide_shuffle(4, LEVEL_HARD, &random);
        Route route;
        assert_int_not_equal(search_with(&tables, &board, 20000, &route), SEARCH_FOUND);
    }
    for (int i = 0; i < tables.count; i++)
        pattern_destroy(&tables.patterns[i]);
}

static void assert_comes_back_only_from_all_parts(Loading loading)
{
    Path folder = make_folder();
    Pattern saved = noise(TILE_RUN(1, 7), &(Random){4});
    Pattern loaded = pattern_create(saved.tiles);
    Pattern spoilt = pattern_create(saved.tiles);
    cache_save(&saved, folder.text, &GO_ON);
    assert_true(cache_load(&loaded, folder.text, loading, &GO_ON));
    atomic_bool raised = true;
    assert_false(cache_load(&spoilt, folder.text, loading, &raised));

    Path first = path_join(folder.text, "tiles-v1-00fe-01.table");
    Path second = path_join(folder.text, "tiles-v1-00fe-02.table");
    assert_int_equal(rename(second.text, first.text), 0);
    assert_int_equal(link(first.text, second.text), 0);
    assert_false(cache_load(&spoilt, folder.text, loading, &GO_ON));

    cache_save(&saved, folder.text, &GO_ON);
    FILE *file = allocated(fopen(second.text, "r+"));
    fputs("damage", file);
    fclose(file);
    assert_false(cache_load(&spoilt, folder.text, loading, &GO_ON));
    assert_int_equal(truncate(first.text, 1), 0);
    assert_false(cache_load(&spoilt, folder.text, loading, &GO_ON));

    /* What was loaded at first outlives the replacing and the removal of its files. */
    assert_int_equal(remove_folder(&folder), 5);
    assert_int_equal(memcmp(loaded.bits, saved.bits, pattern_bytes(&saved)), 0);
    pattern_destroy(&spoilt);
    pattern_destroy(&loaded);
    pattern_destroy(&saved);
}

TEST(a_big_table_comes_back_from_its_parts_and_only_from_all)
{
    assert_comes_back_only_from_all_parts(LOAD_COPIED);
    assert_comes_back_only_from_all_parts(LOAD_MAPPED);
}

typedef struct {
    atomic_int calls, percent;
    atomic_bool disorderly;
    atomic_int hold_from; /* a percentage at which the build waits, until this is cleared */
} Progress;

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

static void on_progress(void *context, int percent)
{
    Progress *progress = context;
    if (progress->calls++ > 0 && percent <= progress->percent)
        progress->disorderly = true;
    progress->percent = percent;
    while (progress->hold_from && percent >= progress->hold_from)
        nap();
}

static TableLoader *start(const char *folder, bool patient, Progress *progress)
{
    Workspace workspace = {.cache_folder = folder,
                           .patient = patient,
                           .progress = on_progress,
                           .progress_context = progress};
    return loader_start(CHOICES, TINY, &workspace);
}

static void assert_delivers(TableLoader *loader)
{
    Budget budget = budget_for(NEVER, NULL);
    loader_wait(loader, &budget);
    const Tables *tables = loader_take(loader);
    assert_int_equal(tables->count, 2);
    for (int i = 0; i < tables->count; i++) {
        Pattern expected = built(CHOICES[TINY].tiles[i]);
        assert_memory_equal(tables->patterns[i].bits, expected.bits, pattern_bytes(&expected));
        pattern_destroy(&expected);
    }
}

/* Gets the right tables one way or another, and says whether that took a build. */
static bool has_to_build(const char *folder)
{
    Progress progress = {0};
    TableLoader *loader = start(folder, true, &progress);
    assert_delivers(loader);
    loader_stop(loader);
    assert_false(progress.disorderly);
    assert_int_equal(progress.percent, progress.calls ? 100 : 0);
    return progress.calls > 0;
}

static void assert_mends(const Path *folder)
{
    assert_true(has_to_build(folder->text));
    assert_false(has_to_build(folder->text));
}

TEST(a_damaged_file_is_noticed_and_replaced)
{
    Path folder = make_folder();
    Path file = path_join(folder.text, "tiles-v1-000e-00.table");
    assert_mends(&folder);
    size_t size;
    char *bytes = allocated(file_read(file.text, 1 << 20, &size));

    size_t trailer = size - 24;
    const size_t places[] = {0,           size / 2,     trailer - 1,  trailer,
                             trailer + 8, trailer + 10, trailer + 12, trailer + 16,
                             size - 1};
    for (int i = 0; i < COUNT(places); i++) {
        bytes[places[i]] ^= 4;
        assert_true(file_replace(file.text, bytes, size));
        bytes[places[i]] ^= 4;
        assert_mends(&folder);
    }
    const size_t sizes[] = {0, 24, size - 1, size + 1};
    for (int i = 0; i < COUNT(sizes); i++) {
        assert_int_equal(truncate(file.text, (off_t)sizes[i]), 0);
        assert_mends(&folder);
    }
    assert_int_equal(rename(path_join(folder.text, "tiles-v1-e000-00.table").text, file.text), 0);
    assert_mends(&folder);
    free(bytes);
    assert_int_equal(remove_folder(&folder), 2);
}

TEST(a_cache_that_cannot_be_used_only_costs_a_build)
{
    Path folder = make_folder();
    Path file = path_join(folder.text, "tiles-v1-000e-00.table");
    assert_int_equal(mkdir(file.text, 0700), 0);
    assert_true(has_to_build(folder.text));
    assert_true(has_to_build(folder.text));
    assert_int_equal(rmdir(file.text), 0);

    assert_int_equal(mkfifo(file.text, 0600), 0);
    assert_mends(&folder);

    assert_true(has_to_build(NULL));
    assert_true(has_to_build(file.text));
    assert_true(has_to_build(path_join(file.text, "below").text));
    assert_int_equal(remove_folder(&folder), 2);
}

TEST(loaded_tables_do_not_depend_on_their_files)
{
    Path folder = make_folder();
    assert_true(has_to_build(folder.text));
    TableLoader *loader = start(folder.text, true, &(Progress){0});
    assert_delivers(loader);
    assert_int_equal(truncate(path_join(folder.text, "tiles-v1-000e-00.table").text, 0), 0);
    assert_delivers(loader);
    loader_stop(loader);
    remove_folder(&folder);
}

TEST(two_builders_can_share_a_folder_that_is_not_there_yet)
{
    Path parent = make_folder();
    Path folder = path_join(parent.text, "papan");
    Progress progress[2] = {{0}};
    TableLoader *supplies[] = {start(folder.text, true, &progress[0]),
                               start(folder.text, true, &progress[1])};
    for (int i = 0; i < COUNT(supplies); i++) {
        assert_delivers(supplies[i]);
        loader_stop(supplies[i]);
    }
    assert_false(has_to_build(folder.text));
    assert_int_equal(remove_folder(&folder), 2);
    remove_folder(&parent);
}

TEST(interim_tables_serve_until_the_wanted_tables_are_built)
{
    Progress progress = {.hold_from = 50};
    TableLoader *loader = start(NULL, false, &progress);
    while (progress.percent < 50)
        nap();
    assert_true(*loader_improved(loader));
    assert_int_equal(loader_take(loader)->patterns[0].tiles, CHOICES[TINIER].tiles[0]);
    assert_false(*loader_improved(loader));

    Budget budget = budget_for(2, NULL);
    loader_wait(loader, &budget);
    assert_true(budget.spent);

    progress.hold_from = 0;
    assert_delivers(loader);
    loader_stop(loader);
    assert_false(progress.disorderly);
}
