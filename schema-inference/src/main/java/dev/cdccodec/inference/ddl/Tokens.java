package dev.cdccodec.inference.ddl;

/** A cursor over the words, quoted names, strings and symbols of SQL text. It skips white space and comments. */
final class Tokens {
    private static final int LONGEST_QUOTE_IN_ERROR = 40;

    private enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        SYMBOL,
        END
    }

    private final String text;
    private Kind kind = Kind.END;
    private int start;
    private int end;

    Tokens(String text) {
        this.text = text;
        advance();
    }

    /** Where the current token starts, for {@link #errorAt}. */
    int position() {
        return start;
    }

    boolean atEnd() {
        return kind == Kind.END;
    }

    /** Whether the current token is this keyword or symbol. */
    boolean at(String word) {
        return end - start == word.length() && text.regionMatches(true, start, word, 0, word.length());
    }

    /** Moves past these keywords or symbols if they all come next, and otherwise stays. */
    boolean accept(String... words) {
        int first = start;
        for (String word : words) {
            if (!at(word)) {
                if (start != first) {
                    end = first;
                    advance();
                }
                return false;
            }
            advance();
        }
        return true;
    }

    void expect(String... words) {
        for (String word : words) {
            if (!accept(word)) {
                throw expected("'" + word + "'");
            }
        }
    }

    /** Moves past the symbol that closes a list, where a comma would have done too. */
    void expectListEnd(String symbol) {
        if (!accept(symbol)) {
            throw expected("',' or '" + symbol + "'");
        }
    }

    void expectEnd(String expectation) {
        if (!atEnd()) {
            throw expected(expectation);
        }
    }

    String name(String expectation) {
        String name = switch (kind) {
            case WORD -> text.substring(start, end);
            case QUOTED_NAME -> text.substring(start + 1, end - 1).replace("``", "`");
            default -> throw expected(expectation);
        };
        advance();
        return name;
    }

    boolean acceptString() {
        if (kind != Kind.STRING) {
            return false;
        }
        advance();
        return true;
    }

    void expectString() {
        if (!acceptString()) {
            throw expected("a string in single quotes");
        }
    }

    int number(String what, int least, int most) {
        String digits = text.substring(start, end);
        long value = digits.matches("[0-9]{1,18}") ? Long.parseLong(digits) : -1;
        if (value < least || value > most) {
            throw expected(what + " from " + least + " to " + most);
        }
        advance();
        return (int) value;
    }

    IllegalArgumentException expected(String expectation) {
        String hint = at("\"") || at(".") || at("-") ? "; put a name that is not one plain word in `backticks`" : "";
        return errorAt(start, "expected " + expectation + ", found " + describe() + hint);
    }

    IllegalArgumentException errorAt(int position, String problem) {
        long line = 1 + text.chars().limit(position).filter(c -> c == '\n').count();
        int column = 1 + text.codePointCount(text.lastIndexOf('\n', position - 1) + 1, position);
        return new IllegalArgumentException("line " + line + ", column " + column + ": " + problem);
    }

    private String describe() {
        return switch (kind) {
            case END -> "the end of the text";
            // Its text stays out of the message, since WITH options hold passwords.
            case STRING -> "a string";
            default ->
                end - start > LONGEST_QUOTE_IN_ERROR
                        ? "'" + text.substring(start, start + LONGEST_QUOTE_IN_ERROR) + "...'"
                        : "'" + text.substring(start, end) + "'";
        };
    }

    private void advance() {
        start = skipBlanks(end);
        end = start;
        if (start == text.length()) {
            kind = Kind.END;
            return;
        }
        int first = text.codePointAt(start);
        if (first == '`' || first == '\'') {
            kind = first == '`' ? Kind.QUOTED_NAME : Kind.STRING;
            end = endOfQuoted((char) first);
        } else if (isWordPart(first)) {
            kind = Kind.WORD;
            while (end < text.length() && isWordPart(text.codePointAt(end))) {
                end = text.offsetByCodePoints(end, 1);
            }
        } else {
            kind = Kind.SYMBOL;
            end += Character.charCount(first);
        }
    }

    private int endOfQuoted(char quote) {
        int next = start;
        do {
            next = text.indexOf(quote, next + 1) + 1;
            if (next == 0) {
                throw errorAt(start, "expected a closing " + quote + " for this one, found the end of the text");
            }
        } while (next < text.length() && text.charAt(next) == quote);
        return next;
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            // Text that was pasted from a page or read from a file brings no-break spaces and byte order marks.
            if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
                at++;
            } else if (text.startsWith("--", at)) {
                while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                    at++;
                }
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    throw errorAt(at, "expected */ to close this comment, found the end of the text");
                }
                at = close + 2;
            } else {
                break;
            }
        }
        return at;
    }

    private static boolean isWordPart(int c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '$';
    }
}
