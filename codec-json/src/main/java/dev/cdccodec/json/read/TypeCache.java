package dev.cdccodec.json.read;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses each distinct block of declarations once, although every message repeats it. It serves one thread. */
public final class TypeCache {
    /** The declarations of a thousand tables. When it is spent, the cache starts again. */
    private static final int BUDGET_BYTES = 8 << 20;

    /** Once it has been spent, blocks evidently seldom repeat, and only one new one in this many is kept. */
    private static final int ADMISSION_INTERVAL = 16;

    /** Roughly what a field's form takes. */
    private static final int FIELD_BYTES = 256;

    /** A block's bytes, with a hash that is quicker than the buffer's own. */
    private record Block(ByteBuffer bytes, int hash) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Block that && bytes.equals(that.bytes);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Function<JsonNode, RowTypes> parser;
    private final Map<Block, RowTypes> known = new HashMap<>();
    private long spent;
    private boolean overflowed;
    private long misses;

    /** A cache over a parser whose result depends on nothing but the block. */
    public TypeCache(Function<JsonNode, RowTypes> parser) {
        this.parser = parser;
    }

    /** The types that a block declares. */
    public RowTypes get(JsonNode block) {
        block.use = JsonNode.Use.WHOLE;
        int hash = Literal.hash(block.bytes, block.start, block.end());
        RowTypes types =
                known.get(new Block(ByteBuffer.wrap(block.bytes, block.start, block.end() - block.start), hash));
        if (types == null) {
            types = parser.apply(block);
            if (!overflowed || ++misses % ADMISSION_INTERVAL == 0) {
                keep(Arrays.copyOfRange(block.bytes, block.start, block.end()), hash, types);
            }
        }
        return types;
    }

    private void keep(byte[] block, int hash, RowTypes types) {
        if (spent > BUDGET_BYTES) {
            known.clear();
            spent = 0;
            overflowed = true;
        }
        spent += block.length + FIELD_BYTES * (1L + types.declared.size());
        known.put(new Block(ByteBuffer.wrap(block), hash), types);
    }
}
