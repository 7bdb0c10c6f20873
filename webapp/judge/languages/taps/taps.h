/* The taps of a C or C++ source. It includes nothing, so that a global may be called `time`. */
#ifdef __cplusplus
extern "C" {
#endif
void babyshark_report(int site, int count, long long first, long long second);
void babyshark_enter(int site);
void babyshark_tick(int site);
#ifdef __cplusplus
}

template <class T> auto babyshark_see(int site, const T& x, int) -> decltype(void(x % 2), void((long long)x)) {
  babyshark_report(site, 1, (long long)x, 0);
}
template <class T> auto babyshark_see(int site, const T& x, int) -> decltype(void(x.first % 2), void(x.second % 2)) {
  babyshark_report(site, 2, x.first, x.second);
}
template <class T> void babyshark_see(int, const T&, long) {}
#define babyshark_value(site, ...) babyshark_see(site, (__VA_ARGS__), 0)

#else

#define babyshark_if(x, yes, no) _Generic((x), int: yes, long: yes, long long: yes, short: yes, \
  char: yes, unsigned: yes, unsigned char: yes, default: no)
#define babyshark_value(site, x) babyshark_report(site, babyshark_if(x, 1, 0), babyshark_if(x, (x), 0), 0)

#endif
