package dev.cdccodec.bench;

import dev.cdccodec.api.RawRecord;

/** One library's way of doing a workload's job. */
public record Contender(String name, Role role, Factory factory) {
    /** What a contender's time counts as. */
    public enum Role {
        /** cdc-codec, with strings and decimals built: the side that is held to the target. */
        OURS,
        /** cdc-codec through the getters that build no object. */
        OURS_UTF8,
        /** The fastest of these is what the target is measured against. */
        PEER,
        /** fastjson2 with a class written for the table, which is reported apart. */
        TABLE_CLASS
    }

    /** Does the work that is not timed per message, such as building a decoder. */
    @FunctionalInterface
    public interface Factory {
        Task start(RawRecord[] records) throws Exception;
    }

    public static Contender peer(String name, Factory factory) {
        return new Contender(name, Role.PEER, factory);
    }

    public Task start(RawRecord[] records) throws Exception {
        return factory.start(records);
    }
}
