package dev.cdccodec.json.read;

import java.util.Map;

/**
 * What a message declares of its rows' fields. Immutable. Templates tell instances apart by identity, so a format
 * should reuse them, as {@link TypeCache} does.
 */
public final class RowTypes {
    /** Every type comes from the values. */
    public static final RowTypes UNDECLARED = new RowTypes(Map.of(), WireForm.UNDECLARED, Order.OF_ROW);

    /** Whose order new columns take. Declared fields that no row has become columns either way. */
    public enum Order {
        OF_DECLARATIONS,
        OF_ROW
    }

    final Map<String, WireForm> declared;
    final Order order;

    private final WireForm undeclared;

    /** These forms by field name, and one for any other field. The map is kept, so it must not change. */
    public RowTypes(Map<String, WireForm> declared, WireForm undeclared, Order order) {
        this.declared = declared;
        this.undeclared = undeclared;
        this.order = order;
    }

    /** The form of the field with this name. */
    public WireForm form(String name) {
        return declared.getOrDefault(name, undeclared);
    }

    /** Whether a form that {@link #form} gave is certainly one of the declared ones. */
    boolean isDeclared(WireForm form) {
        return form != undeclared;
    }
}
