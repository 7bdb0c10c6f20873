package babyshark;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The taps of a Java source. webapp/judge/tapping.py says what each writes. */
public final class BabysharkTap {
    private static final int SITES = 4096, CAP = Integer.parseInt(System.getenv("BABYSHARK_CAP"));
    private static final long[] reports = new long[SITES], rounds = new long[SITES], records = new long[SITES];
    private static long ticks;
    private static FileOutputStream taps;

    private static void report(int site, long... numbers) {
        if (reports[site]++ >= CAP) return;
        StringBuilder line = new StringBuilder().append(site).append(' ').append(ticks);
        for (long number : numbers) line.append(' ').append(number);
        try {
            if (taps == null) taps = new FileOutputStream("taps.txt");
            taps.write(line.append('\n').toString().getBytes());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void value(int site, long number) {
        report(site, number);
    }

    public static void value(int site, Object thing) {
        if (thing instanceof int[] && ((int[]) thing).length <= 6) {
            long[] numbers = new long[((int[]) thing).length];
            for (int i = 0; i < numbers.length; i++) numbers[i] = ((int[]) thing)[i];
            report(site, numbers);
        }
    }

    public static void enter(int site) {
        rounds[site] = 0;
    }

    public static void tick(int site) {
        ticks++;
        if (++rounds[site] == Math.max(records[site], 256)) {
            records[site] = 2 * rounds[site];
            report(site, rounds[site]);
        }
    }
}
