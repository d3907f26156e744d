#include "table/census.h"

enum { SAMPLED_BUCKETS = 1024 };

static _Thread_local fc_table_census *current;

fc_table_census *fc_table_census_take(fc_table_census *census) {
    fc_table_census *before = current;
    current = census;
    return before;
}

static void replace(const fc_buckets *old, const fc_buckets *buckets, fc_bucket_fill *fill) {
    if (!current)
        return;
    pthread_mutex_lock(&current->lock);
    for (int index = 0; index < FC_MOST_COUNTED_TABLES; index++)
        if (current->tables[index].buckets == old) {
            current->tables[index].buckets = buckets;
            current->tables[index].fill = fill;
            break;
        }
    pthread_mutex_unlock(&current->lock);
}

void fc_table_census_add(const fc_buckets *buckets, fc_bucket_fill *fill) {
    replace(NULL, buckets, fill);
}

void fc_table_census_remove(const fc_buckets *buckets) {
    replace(buckets, NULL, NULL);
}

static double sample(const fc_buckets *buckets, fc_bucket_fill *fill) {
    uint64_t mask = fc_buckets_mask(buckets);
    uint64_t count = buckets->count, in_use = mask < count ? mask + 1 : count;
    double sum = 0;
    for (uint64_t index = 0; index < SAMPLED_BUCKETS; index++)
        sum += fill((char *)buckets->memory +
                    index * in_use / SAMPLED_BUCKETS * buckets->bucket_bytes);
    return sum / SAMPLED_BUCKETS * (double)in_use / (double)count;
}

double fc_table_census_fill(fc_table_census *census) {
    double fullest = -1;
    pthread_mutex_lock(&census->lock);
    for (int index = 0; index < FC_MOST_COUNTED_TABLES; index++)
        if (census->tables[index].buckets) {
            double fill = sample(census->tables[index].buckets, census->tables[index].fill);
            fullest = fill > fullest ? fill : fullest;
        }
    pthread_mutex_unlock(&census->lock);
    return fullest;
}
