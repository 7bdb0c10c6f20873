/* The recorder of a C or C++ program. solver/judge/recording/tape.py describes what it writes.

   It includes nothing and calls the C library under names of its own, so that the program may have
   a global called `time`, `index` or `remove`. */

#define BABYSHARK_QUOTED(prefix) #prefix
#define BABYSHARK_SYMBOL(prefix, name) __asm__(BABYSHARK_QUOTED(prefix) name)
#define BABYSHARK_LIBC(name) BABYSHARK_SYMBOL(__USER_LABEL_PREFIX__, name)

#ifdef __cplusplus
extern "C" {
#endif
void* babyshark_fopen(const char*, const char*) BABYSHARK_LIBC("fopen");
int babyshark_fgetc(void*) BABYSHARK_LIBC("fgetc");
__SIZE_TYPE__ babyshark_fwrite(const void*, __SIZE_TYPE__, __SIZE_TYPE__, void*) BABYSHARK_LIBC("fwrite");
int babyshark_fflush(void*) BABYSHARK_LIBC("fflush");
void babyshark_exit(int) BABYSHARK_LIBC("exit");
#ifdef __cplusplus
}
#endif

enum { BABYSHARK_IDS = 4096, BABYSHARK_BYTES = 1000000, BABYSHARK_TEXT = 16000, BABYSHARK_HEARTBEAT = 4096 };

typedef long long babyshark_long;
static void* babyshark_file;
static babyshark_long babyshark_n, babyshark_first, babyshark_last, babyshark_stop;
static babyshark_long babyshark_most_rows, babyshark_most_items;
static babyshark_long babyshark_steps, babyshark_written_step = 1, babyshark_size;
static babyshark_long babyshark_last_runs[BABYSHARK_IDS];
static babyshark_long babyshark_probed[BABYSHARK_IDS], babyshark_probed_at[BABYSHARK_IDS];
static char babyshark_watched[BABYSHARK_IDS];
static int babyshark_site = -1, babyshark_in_window, babyshark_stopped, babyshark_held;

/* The value that is being written, and each variable's last one. They are not on the heap, where
   they would change what a program finds in memory that it has not set. */
static char babyshark_text[BABYSHARK_TEXT + 1], babyshark_old_texts[256][BABYSHARK_TEXT];
static int babyshark_length, babyshark_old_lengths[BABYSHARK_IDS], babyshark_slots[BABYSHARK_IDS];
static int babyshark_slots_used;

static void babyshark_write(const char* text, int length) {
  babyshark_size += length;
  babyshark_fwrite(text, 1, length, babyshark_file);
}

static void babyshark_flush(void) { babyshark_fflush(babyshark_file); }

/* The digits of a number, which last until the next call. */
static char* babyshark_digits(babyshark_long number) {
  static char digits[24];
  char* at = digits + 23;
  unsigned long long rest = number < 0 ? 0ULL - number : number;
  do *--at = '0' + rest % 10; while (rest /= 10);
  if (number < 0) *--at = '-';
  return at;
}

static void babyshark_write_number(babyshark_long number) {
  const char* digits = babyshark_digits(number);
  babyshark_write(" ", 1);
  babyshark_write(digits, __builtin_strlen(digits));
}

/* Writes a line. One with no id has -1 there. */
static void babyshark_line(const char* kind, int id, babyshark_long number) {
  babyshark_write(kind, 1);
  if (id >= 0) babyshark_write_number(id);
  babyshark_write_number(number);
  babyshark_write("\n", 1);
  babyshark_flush();
}

/* The next number of the setting, or -1 at its end. */
static babyshark_long babyshark_read(void* setting) {
  babyshark_long number = -1;
  int digit;
  while ((digit = babyshark_fgetc(setting)) >= '0') number = (number < 0 ? 0 : 10 * number) + digit - '0';
  return number;
}

static void babyshark_start(void) {
  void* setting = babyshark_fopen("setting.txt", "rb");
  babyshark_long id;
  babyshark_n = babyshark_read(setting);
  babyshark_first = babyshark_read(setting);
  babyshark_last = babyshark_read(setting);
  babyshark_stop = babyshark_read(setting);
  while ((id = babyshark_read(setting)) >= 0) babyshark_watched[id] = 1;
  babyshark_most_rows = babyshark_n + 2;
  babyshark_most_items = babyshark_most_rows * babyshark_most_rows;
  babyshark_file = babyshark_fopen("recording.txt", "wb");
}

static void babyshark_end(void) {
  int site;
  babyshark_stopped = 1;
  babyshark_in_window = 0;
  for (site = 0; site < BABYSHARK_IDS; site++) {
    babyshark_watched[site] = 0;
    if (babyshark_last_runs[site]) babyshark_line("l", site, babyshark_last_runs[site]);
  }
  babyshark_line("x", -1, babyshark_steps - 1);
  babyshark_exit(0);
}

static void babyshark_begin(int site) {
  if (babyshark_stopped) return; /* a destructor is running after the end */
  if (!babyshark_file) babyshark_start();
  if (++babyshark_steps > babyshark_stop || babyshark_size > BABYSHARK_BYTES) babyshark_end();
  babyshark_site = site;
  babyshark_last_runs[site] = babyshark_steps;
  babyshark_in_window = babyshark_first <= babyshark_steps && babyshark_steps <= babyshark_last;
  if (babyshark_in_window || babyshark_watched[site]) {
    babyshark_written_step++;
    babyshark_line("s", site, babyshark_steps);
  } else if (babyshark_steps % BABYSHARK_HEARTBEAT == 0) {
    babyshark_line("t", -1, babyshark_steps);
  }
}

static int babyshark_looks(int site) {
  if (site != babyshark_site) babyshark_begin(site);
  return babyshark_in_window || babyshark_watched[site];
}

static void babyshark_probe(int probe, babyshark_long value) {
  if (!babyshark_in_window && !babyshark_watched[probe]) return;
  if (babyshark_probed[probe] == value && babyshark_probed_at[probe] == babyshark_written_step) return;
  babyshark_probed[probe] = value;
  babyshark_probed_at[probe] = babyshark_written_step;
  babyshark_line("p", probe, value);
}

/* What marks the output before or after a statement that prints. */
static const char* babyshark_mark(int is_after) {
  static char mark[32] = "\036";
  if (!babyshark_in_window) return "";
  __builtin_strcpy(mark + 1, babyshark_digits(babyshark_steps * is_after));
  return __builtin_strcat(mark, "\037");
}

/* The blocks that the program has taken from the heap, so that a pointer to one can be written as
   an array. A block whose bucket is full is not noted. */

enum { BABYSHARK_BUCKETS = 4099, BABYSHARK_BUCKET = 8 };

typedef struct { const void* start; __SIZE_TYPE__ bytes; } babyshark_block;
static babyshark_block babyshark_blocks[BABYSHARK_BUCKETS][BABYSHARK_BUCKET];

/* The entry with this start in the bucket of an address, or else an entry that nothing reads. */
static babyshark_block* babyshark_entry(const void* address, const void* start) {
  static babyshark_block none;
  babyshark_block* bucket = babyshark_blocks[(__UINTPTR_TYPE__)address % BABYSHARK_BUCKETS];
  int at;
  for (at = 0; at < BABYSHARK_BUCKET; at++) if (bucket[at].start == start) return bucket + at;
  none.bytes = 0;
  return &none;
}

static void babyshark_forget(const void* start) {
  babyshark_block* entry = babyshark_entry(start, start);
  entry->start = 0;
  entry->bytes = 0;
}

static void* babyshark_noted(void* start, __SIZE_TYPE__ bytes) {
  babyshark_block* entry;
  babyshark_forget(start);
  entry = babyshark_entry(start, 0);
  entry->start = start;
  entry->bytes = start ? bytes : 0;
  return start;
}

static void* babyshark_malloc(__SIZE_TYPE__ bytes) { return babyshark_noted(__builtin_malloc(bytes), bytes); }

static void* babyshark_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ bytes) {
  return babyshark_noted(__builtin_calloc(count, bytes), count * bytes);
}

static void* babyshark_realloc(void* start, __SIZE_TYPE__ bytes) {
  babyshark_forget(start);
  return babyshark_noted(__builtin_realloc(start, bytes), bytes);
}

static void babyshark_free(void* start) {
  babyshark_forget(start);
  __builtin_free(start);
}

#ifdef __cplusplus
void* operator new[](__SIZE_TYPE__ bytes) { return babyshark_malloc(bytes); }
void operator delete[](void* start) noexcept { babyshark_free(start); }
#endif

/* The length of an array, or of the block that a pointer points to. Only an array is its own address.
   It is 0 for any other pointer, and for a block of one item, such as the node of a linked list. */
static babyshark_long babyshark_count(const void* address, const void* start, __SIZE_TYPE__ bytes, __SIZE_TYPE__ item) {
  if (!item) return 0;
  if (address == start) return bytes / item;
  bytes = babyshark_entry(start, start)->bytes;
  return bytes / item > 1 ? bytes / item : 0;
}

#define BABYSHARK_COUNT(x) babyshark_count((const void*)&x, (const void*)x, sizeof(x), sizeof(x[0]))

/* Building a value as JSON. Each item is followed by a comma, which a closing bracket takes back. */

static void babyshark_open(char letter) {
  if (babyshark_length <= BABYSHARK_TEXT) babyshark_text[babyshark_length++] = letter;
}

static void babyshark_add(const char* text) {
  while (*text) babyshark_open(*text++);
}

static void babyshark_close(char bracket) {
  if (babyshark_length <= BABYSHARK_TEXT && babyshark_text[babyshark_length - 1] == ',') babyshark_length--;
  babyshark_open(bracket);
  babyshark_open(',');
}

static void babyshark_key(const char* name) {
  babyshark_open('"');
  babyshark_add(name);
  babyshark_add("\":");
}

static void babyshark_number(babyshark_long number) {
  babyshark_add(babyshark_digits(number));
  babyshark_open(',');
}

static void babyshark_nothing(void) { babyshark_add("null,"); }

/* Writes how the value that was built differs from the variable's last one. */
static void babyshark_seen(int variable) {
  int length, old_length, front = 0, back = 0;
  char* old;
  if (babyshark_length > BABYSHARK_TEXT) babyshark_length = 0, babyshark_nothing();
  if (!babyshark_slots[variable]) {
    if (babyshark_slots_used == 255) return;
    babyshark_slots[variable] = ++babyshark_slots_used;
  }
  old = babyshark_old_texts[babyshark_slots[variable]];
  length = babyshark_length - 1;
  old_length = babyshark_old_lengths[variable];
  if (length == old_length && !__builtin_memcmp(old, babyshark_text, length)) return;
  while (front < length && front < old_length && old[front] == babyshark_text[front]) front++;
  while (front + back < length && front + back < old_length &&
         old[old_length - 1 - back] == babyshark_text[length - 1 - back]) back++;
  babyshark_write("v", 1);
  babyshark_write_number(variable);
  babyshark_write_number(front);
  babyshark_write_number(back);
  babyshark_write(" ", 1);
  babyshark_write(babyshark_text + front, length - front - back);
  babyshark_write("\n", 1);
  __builtin_memcpy(old, babyshark_text, length);
  babyshark_old_lengths[variable] = length;
}

#define BABYSHARK_SEE(variable, ...) \
  if (babyshark_in_window || babyshark_watched[variable]) { \
    babyshark_length = 0; __VA_ARGS__ babyshark_seen(variable); }

#define BABYSHARK_ITEMS(i, length, ...) { \
  babyshark_open('['); \
  for (babyshark_long i = 0; i < (length); i++) { __VA_ARGS__ } \
  babyshark_close(']'); }

static babyshark_long babyshark_fewer(babyshark_long one, babyshark_long other) { return one < other ? one : other; }

#define BABYSHARK_EACH(i, array, most, ...) { \
  babyshark_long i##_count = babyshark_fewer(BABYSHARK_COUNT(array), most); \
  if (i##_count) BABYSHARK_ITEMS(i, i##_count, __VA_ARGS__) else babyshark_nothing(); }

/* An array such as `queue[400][3]` is a list of cells, and no grid. */
#define BABYSHARK_MOST_ROWS(array) \
  (sizeof(array[0]) <= 4 * sizeof(array[0][0]) ? babyshark_most_items : babyshark_most_rows)

/* A grid that is a parameter is taken to be square. */
#define BABYSHARK_ROWS(grid, ...) \
  BABYSHARK_ITEMS(babyshark_2, babyshark_fewer(sizeof(grid[0]) / sizeof(grid[0][0]), babyshark_most_rows), __VA_ARGS__)

#ifndef __cplusplus

#define BABYSHARK_IF_NUMBER(x, yes, no) _Generic((x), _Bool: yes, char: yes, signed char: yes, unsigned char: yes, \
  short: yes, unsigned short: yes, int: yes, unsigned: yes, long: yes, unsigned long: yes, long long: yes, default: no)
#define BABYSHARK_NUMBER(x) \
  (BABYSHARK_IF_NUMBER(x, 1, 0) ? babyshark_number(BABYSHARK_IF_NUMBER(x, (x), 0)) : babyshark_nothing())
#define BABYSHARK_PROBE(probe, x) ({ __auto_type babyshark_value = x; \
  if (BABYSHARK_IF_NUMBER(babyshark_value, 1, 0)) \
    babyshark_probe(probe, BABYSHARK_IF_NUMBER(babyshark_value, babyshark_value, 0)); \
  babyshark_value; })

#else

namespace babyshark_recording {

/* Of the overloads that fit a type, the one with the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void put(const T& value);
template <int> void get(); /* lets `get<0>(tuple)` be parsed, and found by its argument */

/* Only the built-in types: any operator of the program's own would add steps. */
template <class T, bool = __is_class(T) || __is_union(T)> struct Scalar {};
template <class T> struct Scalar<T, false> { typedef T Type; };

template <class T> void put(const T&, Rank<0>) { babyshark_nothing(); }

template <class T, class = typename Scalar<T>::Type>
auto put(const T& value, Rank<1>) -> decltype(void(value % 2)) { babyshark_number(value); }

inline void put_bool(bool value) { babyshark_add(value ? "true," : "false,"); }
template <> inline void put<bool>(const bool& value) { put_bool(value); }

template <class T, __SIZE_TYPE__ N> void put(const T (&array)[N], Rank<2>) {
  BABYSHARK_EACH(i, array, babyshark_most_rows, put(array[i]);)
}

template <int I, class T> void put_from(const T&, Rank<0>*) {}
template <int I, class T, int N> void put_from(const T& tuple, Rank<N>*) {
  put(get<I>(tuple));
  put_from<I + 1>(tuple, (Rank<N - 1>*)0);
}
template <template <class...> class Tuple, class... Parts>
auto put(const Tuple<Parts...>& tuple, Rank<3>) -> decltype(void(get<0>(tuple))) {
  babyshark_open('[');
  put_from<0>(tuple, (Rank<sizeof...(Parts)>*)0);
  babyshark_close(']');
}

template <class T> auto put(const T& items, Rank<4>) -> decltype(void(items.begin()), void(items.size())) {
  babyshark_long shown = 0;
  babyshark_open('[');
  for (auto at = items.begin(); at != items.end() && shown < babyshark_most_items; ++at, ++shown) {
    const typename T::value_type& item = *at;
    put(item);
  }
  if (shown < (babyshark_long)items.size()) {
    babyshark_add("{\"...\":");
    babyshark_number(items.size());
    babyshark_close('}');
  }
  babyshark_close(']');
}

/* A queue, a stack or a heap keeps its items in a protected member. */
template <class T, class Items = typename T::container_type> void put(const T& adaptor, Rank<5>) {
  struct Opened : T { static const Items& items(const T& of) { return of.*&Opened::c; } };
  put(Opened::items(adaptor));
}

template <class T> auto put(const T& text, Rank<6>) -> decltype(void(text.c_str())) { babyshark_nothing(); }

template <class T> auto put(const T& object, Rank<7>) -> decltype(object.babyshark_fields()) {
  babyshark_open('{');
  object.babyshark_fields();
  babyshark_close('}');
}

template <class T> void put(const T& value) { put(value, Rank<7>()); }

template <class T> void field(const char* name, const T& value) {
  babyshark_key(name);
  put(value);
}

template <class T> void report(int, const T&, Rank<0>) {}
template <class T, class = typename Scalar<T>::Type>
auto report(int probe, const T& value, Rank<1>) -> decltype(void(value % 2)) { babyshark_probe(probe, value); }

template <class T> T probe(int id, T value) {
  report(id, value, Rank<1>());
  return value;
}

}  // namespace babyshark_recording

#define BABYSHARK_PROBE(id, x) babyshark_recording::probe(id, x)

#endif
