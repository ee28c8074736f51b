package dev.cdccodec.json.read;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Field;

/** Where one member's values go, and how they are read on the way. */
final class Binding {
    final Field field;
    final WireForm form;
    final boolean decodesText;
    final boolean decodesAllText;
    final boolean decodesIntegers;

    /** Whether an object or array is taken apart, rather than kept as JSON text. */
    final boolean parsesNested;

    final boolean hasNestedUserType;

    Binding(Field field, WireForm declared) {
        DataType userType = field.userType();
        this.field = field;
        this.form = userType == null ? declared : declared.forUserType(userType);
        this.decodesText = form.decodesText;
        this.decodesAllText = form.decodesAllText;
        this.decodesIntegers = form.decodesIntegers;
        this.hasNestedUserType = userType != null && userType.kind().isNested();
        this.parsesNested = form.decodesNested || hasNestedUserType;
    }
}
