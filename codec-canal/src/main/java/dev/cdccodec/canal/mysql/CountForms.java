package dev.cdccodec.canal.mysql;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** The types whose values Canal writes as a number: an ENUM's position, a SET's bit mask, a BIT's value, and YEAR. */
final class CountForms {
    private static final int ALWAYS_FITS = 18;
    private static final int LONGEST = 20;

    private CountForms() {}

    /** Position 0 is MySQL's place for an invalid value, which it shows as empty text. */
    static WireForm enumeration(Declaration declaration, List<String> labels) {
        byte[][] texts = new byte[labels.size() + 1][0];
        for (int i = 0; i < labels.size(); i++) {
            texts[i + 1] = labels.get(i).getBytes(UTF_8);
        }
        return labels.isEmpty()
                ? new WireForm(declaration)
                : new Counted(declaration) {
                    @Override
                    boolean decode(long position, ValueSink out) {
                        boolean known = position >= 0 && position < texts.length;
                        if (known) {
                            byte[] text = texts[(int) position];
                            out.text(
                                    text,
                                    0,
                                    text.length,
                                    position == 0
                                            || text.length
                                                    == labels.get((int) position - 1)
                                                            .length());
                        }
                        return known;
                    }
                };
    }

    static WireForm set(Declaration declaration, List<String> labels) {
        return labels.isEmpty()
                ? new WireForm(declaration)
                : new Counted(declaration) {
                    @Override
                    boolean decode(long mask, ValueSink out) {
                        if (Long.SIZE - Long.numberOfLeadingZeros(mask) > labels.size()) {
                            return false;
                        }
                        StringJoiner chosen = new StringJoiner(",");
                        for (long rest = mask; rest != 0; rest &= rest - 1) {
                            chosen.add(labels.get(Long.numberOfTrailingZeros(rest)));
                        }
                        byte[] text = chosen.toString().getBytes(UTF_8);
                        out.text(text, 0, text.length, false);
                        return true;
                    }
                };
    }

    /** Big-endian, in as many bytes as the declared type has. */
    static WireForm bits(Declaration declaration) {
        int width = Objects.requireNonNull(declaration.type()).length();
        return new Counted(declaration) {
            @Override
            boolean decode(long bits, ValueSink out) {
                int start = Math.min(Long.BYTES - width, Long.numberOfLeadingZeros(bits) / 8);
                out.bytes(ByteBuffer.allocate(Long.BYTES).putLong(bits).array(), start, Long.BYTES);
                return true;
            }
        };
    }

    /** The zero year is written 0000, which is not the plain way to write a number. */
    static WireForm year(Declaration declaration) {
        return new Counted(declaration) {
            @Override
            boolean decode(long year, ValueSink out) {
                if (year >= 0) {
                    out.integer(year);
                }
                return year >= 0;
            }
        };
    }

    /** Takes 64 bits, signed or not, as text or as a JSON number. Anything else, such as a label, is passed on. */
    private abstract static class Counted extends WireForm {
        Counted(Declaration declaration) {
            super(declaration, Token.TEXT, Token.INTEGER);
        }

        /** Gives the value that a number stands for, or returns false if it stands for none. */
        abstract boolean decode(long number, ValueSink out);

        @Override
        public void integer(long number, ValueSink out) {
            if (!decode(number, out)) {
                out.integer(number);
            }
        }

        @Override
        public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
            if (!decodeDigits(utf8, from, to, out)) {
                out.text(utf8, from, to, ascii);
            }
        }

        private boolean decodeDigits(byte[] utf8, int from, int to, ValueSink out) {
            boolean negative = to > from && utf8[from] == '-';
            int start = negative ? from + 1 : from;
            long number = 0;
            for (int at = start; at < to; at++) {
                if (utf8[at] < '0' || utf8[at] > '9' || to - start > LONGEST) {
                    return false;
                }
                number = number * 10 + (utf8[at] - '0');
            }
            boolean wrapped = to - start > ALWAYS_FITS
                    && !Long.toUnsignedString(number).equals(new String(utf8, start, to - start, US_ASCII));
            return to > start && !wrapped && decode(negative ? -number : number, out);
        }
    }
}
