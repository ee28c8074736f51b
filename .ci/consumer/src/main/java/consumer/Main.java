package consumer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import java.util.Map;

/** Prints a Canal message's row as typed JSON. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        String message = """
                {"database":"shop","table":"orders","type":"INSERT","isDdl":false,"pkNames":["id"],
                 "mysqlType":{"id":"bigint","total":"decimal(10,2)"},"data":[{"id":"7","total":"12.5"}]}""";
        Decoder decoder = Codecs.decoder(Map.of("value.format", "canal-json"));
        Encoder encoder = Codecs.encoder(Map.of("value.format", "json"));
        decoder.decode(
                RawRecord.of("orders", null, message.getBytes(UTF_8)),
                event -> encoder.encode(event, record -> System.out.println(new String(record.value(), UTF_8))));
    }
}
