// OpenMP's runtime calls for a compiler without OpenMP: with the pragmas
// ignored, every parallel region runs on one thread.

#pragma once

#include <sys/time.h>

typedef struct {
  int held;
} omp_lock_t;
typedef omp_lock_t omp_nest_lock_t;

static inline int omp_get_thread_num(void) { return 0; }
static inline int omp_get_num_threads(void) { return 1; }
static inline int omp_get_max_threads(void) { return 1; }
static inline int omp_get_thread_limit(void) { return 1; }
static inline int omp_get_num_procs(void) { return 1; }
static inline int omp_get_team_num(void) { return 0; }
static inline int omp_get_num_teams(void) { return 1; }
static inline int omp_get_num_devices(void) { return 0; }
static inline int omp_get_level(void) { return 0; }
static inline int omp_in_parallel(void) { return 0; }
static inline int omp_is_initial_device(void) { return 1; }
static inline int omp_get_dynamic(void) { return 0; }
static inline int omp_get_nested(void) { return 0; }
static inline int omp_get_max_active_levels(void) { return 1; }

static inline void omp_set_num_threads(int count) { (void)count; }
static inline void omp_set_dynamic(int enable) { (void)enable; }
static inline void omp_set_nested(int enable) { (void)enable; }
static inline void omp_set_max_active_levels(int levels) { (void)levels; }

static inline void omp_init_lock(omp_lock_t *lock) { lock->held = 0; }
static inline void omp_destroy_lock(omp_lock_t *lock) { lock->held = 0; }
static inline void omp_set_lock(omp_lock_t *lock) { lock->held = 1; }
static inline void omp_unset_lock(omp_lock_t *lock) { lock->held = 0; }
static inline int omp_test_lock(omp_lock_t *lock) {
  return lock->held ? 0 : ++lock->held;
}

static inline void omp_init_nest_lock(omp_nest_lock_t *lock) { lock->held = 0; }
static inline void omp_destroy_nest_lock(omp_nest_lock_t *lock) { (void)lock; }
static inline void omp_set_nest_lock(omp_nest_lock_t *lock) { ++lock->held; }
static inline void omp_unset_nest_lock(omp_nest_lock_t *lock) { --lock->held; }
static inline int omp_test_nest_lock(omp_nest_lock_t *lock) {
  return ++lock->held;
}

static inline double omp_get_wtick(void) { return 1e-6; }
static inline double omp_get_wtime(void) {
  struct timeval now;
  gettimeofday(&now, 0);
  return (double)now.tv_sec + (double)now.tv_usec * omp_get_wtick();
}
