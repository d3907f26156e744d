#include "table/buckets.h"

#include "table/census.h"
#include "table/pages.h"

enum { FIRST_BYTES = 256 << 10, GROWTH = 4, BUCKETS_PER_SAMPLED_EVICTION = 1024 };

bool fc_buckets_init(fc_buckets *buckets, size_t bytes, size_t bucket_bytes, int least_bits) {
    uint64_t least = (uint64_t)1 << least_bits, count = bytes / bucket_bytes;
    count = count > least ? count : least;
    void *memory;
    while (!(memory = fc_pages_map(count * bucket_bytes)) && count / 2 >= least)
        count /= 2;
    uint64_t most = least;
    while (most < count)
        most *= 2;
    uint64_t first = least;
    while (first < most && first * bucket_bytes < FIRST_BYTES)
        first *= 2;
    *buckets = (fc_buckets){.memory = memory,
                            .mask = first - 1,
                            .first_mask = first - 1,
                            .last_mask = most - 1,
                            .count = count,
                            .bucket_bytes = bucket_bytes,
                            .growing = ATOMIC_FLAG_INIT};
    return memory != NULL;
}

void fc_buckets_free(fc_buckets *buckets) {
    fc_table_census_remove(buckets);
    fc_pages_unmap(buckets->memory, buckets->count * buckets->bucket_bytes);
    buckets->memory = NULL;
}

void fc_buckets_clear(fc_buckets *buckets) {
    uint64_t used = buckets->mask < buckets->count ? buckets->mask + 1 : buckets->count;
    fc_pages_clear(buckets->memory, used * buckets->bucket_bytes);
    buckets->mask = buckets->first_mask;
    buckets->sampled_evictions = 0;
}

size_t fc_buckets_confine(fc_buckets *buckets, size_t bytes) {
    while (atomic_flag_test_and_set(&buckets->growing))
        continue;
    uint64_t count = buckets->count, kept = buckets->mask + 1;
    while (2 * kept * buckets->bucket_bytes <= bytes)
        kept *= 2;
    size_t freed = 0;
    // No thread can have an index past the present mask.
    if (kept < count && kept * buckets->bucket_bytes <= bytes) {
        buckets->last_mask = kept - 1;
        buckets->count = kept;
        fc_pages_trim(buckets->memory, count * buckets->bucket_bytes, kept * buckets->bucket_bytes);
        freed = (count - kept) * buckets->bucket_bytes;
    }
    atomic_flag_clear(&buckets->growing);
    return freed;
}

void fc_buckets_sample_eviction(fc_buckets *buckets, fc_bucket_mover *move, void *table) {
    uint64_t samples = ++buckets->sampled_evictions;
    if (samples * BUCKETS_PER_SAMPLED_EVICTION <= fc_buckets_mask(buckets) ||
        atomic_flag_test_and_set(&buckets->growing))
        return;
    uint64_t old_mask = fc_buckets_mask(buckets);
    uint64_t new_mask = ((old_mask + 1) * GROWTH - 1) & buckets->last_mask;
    if (new_mask != old_mask) {
        buckets->mask = new_mask;
        for (uint64_t bucket = 0; bucket <= old_mask; bucket++)
            move(table, bucket);
    }
    buckets->sampled_evictions = 0;
    atomic_flag_clear(&buckets->growing);
}
