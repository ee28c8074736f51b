package dev.cdccodec.api.internal;

/** The object behind {@link dev.cdccodec.api.Row#UNAVAILABLE}. */
public enum Marker {
    UNAVAILABLE
}
