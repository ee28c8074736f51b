package dev.cdccodec.flink.source;

import dev.cdccodec.api.SchemaChange.CreateTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.cdc.common.event.TableId;
import org.apache.flink.cdc.common.schema.Schema;
import org.apache.flink.cdc.common.source.MetadataAccessor;
import org.jspecify.annotations.Nullable;

/** The tables that a sample of the topics shows. */
final class SampledMetadata implements MetadataAccessor {
    private final Map<TableId, Schema> tables = new LinkedHashMap<>();

    SampledMetadata(SourceSettings settings, ClassLoader loader) {
        CarriedTypes carried = CarriedTypes.of(settings);
        for (CreateTable table : settings.sampled(loader).tables()) {
            tables.put(FlinkTypes.tableId(table.table()), FlinkTypes.schema(carried.schema(null, table.schema())));
        }
    }

    @Override
    public List<String> listNamespaces() {
        return names(tables.keySet().stream().map(TableId::getNamespace));
    }

    @Override
    public List<String> listSchemas(@Nullable String namespace) {
        return names(listTables(namespace, null).stream().map(TableId::getSchemaName));
    }

    @Override
    public List<TableId> listTables(@Nullable String namespace, @Nullable String schemaName) {
        return tables.keySet().stream()
                .filter(table -> namespace == null || namespace.equals(table.getNamespace()))
                .filter(table -> schemaName == null || schemaName.equals(table.getSchemaName()))
                .toList();
    }

    @Override
    public Schema getTableSchema(TableId table) {
        Schema schema = tables.get(table);
        if (schema == null) {
            throw new IllegalArgumentException("the sample holds no row of table " + table);
        }
        return schema;
    }

    private static List<String> names(Stream<@Nullable String> parts) {
        return parts.filter(Objects::nonNull).distinct().toList();
    }
}
