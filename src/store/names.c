#include "store/names.h"

#include "base/bits.h"
#include "base/language.h"

PersonId person_id(const char *name)
{
    Phrase key = folded(name);
    return bits_hash(0, key.text, strlen(key.text)) | 1;
}

int people_compare(const char *name, const char *other)
{
    return strcmp(folded(name).text, folded(other).text);
}

bool people_same(const char *name, const char *other)
{
    return strcmp(name, other) == 0 || people_compare(name, other) == 0;
}

const char *person_title(const char *name)
{
    return *name ? name : tr("You");
}

const char *people_seated(const Seats *seats, int seat)
{
    if (seat >= seats->count || !seats_is_person(seats, seat))
        return NULL;
    const char *name = seats->at[seat].name;
    if (seats_people(seats) == 1)
        return name;
    return *name && !people_same(name, seats->at[!seat].name) ? name : NULL;
}

int people_seat_of(const Seats *seats, const char *name)
{
    for (int seat = 0; seat < seats->count; seat++) {
        const char *seated = people_seated(seats, seat);
        if (seated && people_same(seated, name))
            return seat;
    }
    return NOBODY;
}
