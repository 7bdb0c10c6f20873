package babyshark_recording;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;

/** The recorder of a Java program. solver/judge/recording/tape.py describes what it writes. */
public final class BabysharkRecorder {
    public static final BabysharkRecorder IT = new BabysharkRecorder();

    private static final int IDS = 4096, MOST_BYTES = 1_000_000, MOST_TEXT = 16_000, HEARTBEAT = 4096;
    private static final boolean[] watched = new boolean[IDS];
    private static final long[] lastRuns = new long[IDS], probed = new long[IDS], probedAt = new long[IDS];
    private static final String[] texts = new String[IDS];
    private static final StringBuilder pending = new StringBuilder(), text = new StringBuilder();
    private static final long firstStep, lastStep, stop;
    private static final int mostItems;
    private static final FileOutputStream file;
    private static long steps, writtenStep = 1, size;
    private static int currentSite = -1;
    private static boolean inWindow;

    static {
        try {
            String[] setting = new String(Files.readAllBytes(Paths.get("setting.txt"))).trim().split(" ");
            int side = Integer.parseInt(setting[0]) + 2;
            mostItems = side * side;
            firstStep = Long.parseLong(setting[1]);
            lastStep = Long.parseLong(setting[2]);
            stop = Long.parseLong(setting[3]);
            for (int i = 4; i < setting.length; i++) watched[Integer.parseInt(setting[i])] = true;
            file = new FileOutputStream("recording.txt");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void flush() {
        try {
            file.write(pending.toString().getBytes());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        size += pending.length();
        pending.setLength(0);
    }

    /** Starts a step. It gives true, so that it can stand before a condition. */
    public static boolean begin(int site) {
        if (++steps > stop || size > MOST_BYTES) end();
        currentSite = site;
        lastRuns[site] = steps;
        inWindow = firstStep <= steps && steps <= lastStep;
        if (inWindow || watched[site]) {
            writtenStep++;
            pending.append("s ").append(site).append(' ').append(steps).append('\n');
            flush();
        } else if (steps % HEARTBEAT == 0) {
            pending.append("t ").append(steps).append('\n');
            flush();
        }
        return true;
    }

    private static void end() {
        for (int site = 0; site < IDS; site++) {
            if (lastRuns[site] > 0) pending.append("l ").append(site).append(' ').append(lastRuns[site]).append('\n');
        }
        pending.append("x ").append(steps - 1).append('\n');
        flush();
        System.out.flush();
        System.exit(0);
    }

    public static boolean looks(int site) {
        if (site != currentSite) begin(site);
        return inWindow || watched[site];
    }

    /** Passes on the truth of a condition, which Java works out between the other two arguments. */
    public static boolean second(boolean begun, boolean truth, boolean looked) {
        return truth;
    }

    public BabysharkRecorder see(int variable, Object value) {
        if (!inWindow && !watched[variable]) return this;
        text.setLength(0);
        put(value, 0);
        String now = text.length() <= MOST_TEXT ? text.toString() : "null";
        String old = texts[variable] == null ? "null" : texts[variable];
        if (now.equals(old)) return this;
        texts[variable] = now;
        int shorter = Math.min(old.length(), now.length()), front = 0, back = 0;
        while (front < shorter && old.charAt(front) == now.charAt(front)) front++;
        while (front + back < shorter && old.charAt(old.length() - 1 - back) == now.charAt(now.length() - 1 - back)) back++;
        pending.append("v ").append(variable).append(' ').append(front).append(' ').append(back).append(' ');
        pending.append(now, front, now.length() - back).append('\n');
        return this;
    }

    public boolean done() {
        if (pending.length() > 0) flush();
        return true;
    }

    private static void put(Object value, int depth) {
        if (value == null || depth > 3 || text.length() > MOST_TEXT) {
            text.append("null");
        } else if (value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (value instanceof String || value instanceof Character) {
            putString(value.toString());
        } else if (value.getClass().isArray()) {
            putItems(value, null, Array.getLength(value), depth);
        } else if (value.getClass().getName().equals("java.awt.Point") || value.getClass().getClassLoader() != null) {
            putFields(value, depth);
        } else if (value instanceof Collection) {
            putItems(null, ((Collection<?>) value).iterator(), ((Collection<?>) value).size(), depth);
        } else if (value instanceof Map) {
            put(((Map<?, ?>) value).entrySet(), depth);
        } else if (value instanceof Map.Entry) {
            put(new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()}, depth);
        } else {
            text.append("null");
        }
    }

    private static void putString(String string) {
        text.append('"');
        for (char letter : string.toCharArray()) {
            text.append(letter < ' ' || letter > '~' || letter == '"' || letter == '\\' ? '?' : letter);
        }
        text.append('"');
    }

    /** Writes the items of an array or, if that is null, of an iterator. */
    private static void putItems(Object array, Iterator<?> items, int length, int depth) {
        text.append('[');
        for (int i = 0; i < Math.min(length, mostItems); i++) {
            if (i > 0) text.append(',');
            put(array == null ? items.next() : Array.get(array, i), depth + 1);
        }
        if (length > mostItems) text.append(",{\"...\":").append(length).append('}');
        text.append(']');
    }

    private static void putFields(Object value, int depth) {
        int start = text.append('{').length();
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            if (text.length() > start) text.append(',');
            putString(field.getName());
            text.append(':');
            try {
                field.setAccessible(true);
                put(field.get(value), depth + 1);
            } catch (IllegalAccessException error) {
                text.append("null");
            }
        }
        text.append('}');
    }

    public static int probe(int probe, int value) {
        if ((inWindow || watched[probe]) && (probed[probe] != value || probedAt[probe] != writtenStep)) {
            probed[probe] = value;
            probedAt[probe] = writtenStep;
            pending.append("p ").append(probe).append(' ').append(value).append('\n');
            flush();
        }
        return value;
    }

    public static <T> T probe(int probe, T value) {
        if (value instanceof Integer) probe(probe, ((Integer) value).intValue());
        return value;
    }

    /** Marks the output before or after a statement that prints. */
    public static void mark(int isAfter) {
        if (inWindow) System.out.print(new StringBuilder("\036").append(steps * isAfter).append('\037'));
    }
}
