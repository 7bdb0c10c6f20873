/* See taps.h, and webapp/judge/tapping.py for what each tap writes. */
#include <stdio.h>
#include <stdlib.h>

enum { SITES = 4096 };
static long long reports[SITES], rounds[SITES], records[SITES], ticks, cap;
static FILE* taps;

void babyshark_report(int site, int count, long long first, long long second) {
  if (!taps) taps = fopen("taps.txt", "w"), cap = atoi(getenv("BABYSHARK_CAP"));
  if (!count || reports[site]++ >= cap) return;
  fprintf(taps, count == 1 ? "%d %lld %lld\n" : "%d %lld %lld %lld\n", site, ticks, first, second);
  fflush(taps);
}

void babyshark_enter(int site) { rounds[site] = 0; }

void babyshark_tick(int site) {
  ticks++;
  if (++rounds[site] == (records[site] ? records[site] : 256)) {
    records[site] = 2 * rounds[site];
    babyshark_report(site, 1, rounds[site], 0);
  }
}
