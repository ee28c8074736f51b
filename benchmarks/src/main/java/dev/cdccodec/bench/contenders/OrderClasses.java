package dev.cdccodec.bench.contenders;

import com.alibaba.fastjson2.JSON;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * fastjson2 with classes written for the orders table. They declare only what a change event holds, so that it skips
 * the rest; they infer nothing, and would drop a new column.
 */
@SuppressWarnings("NullAway.Init") // fastjson2 fills the fields.
public final class OrderClasses {
    private OrderClasses() {}

    public static Contender debezium() {
        return reader(Debezium.class);
    }

    public static Contender debeziumWithSchema() {
        return reader(Wrapper.class);
    }

    public static Contender debeziumWithBase64() {
        return reader(Base64Wrapper.class);
    }

    public static Contender canal() {
        return reader(Canal.class);
    }

    public static Contender plain() {
        return reader(PlainOrder.class);
    }

    private static Contender reader(Class<? extends Message> type) {
        return new Contender("fastjson2 table class", Role.TABLE_CLASS, records -> {
            byte[][] values = Records.values(records);
            return (index, sink) -> {
                Message message = JSON.parseObject(values[index], type);
                sink.object(message);
                message.read(sink);
            };
        });
    }

    private static void change(@Nullable Order before, @Nullable Order after, Sink sink) {
        sink.row();
        if (before != null) {
            before.cells(sink);
        }
        if (after != null) {
            after.cells(sink);
        }
    }

    public interface Message {
        void read(Sink sink);
    }

    /** The columns that every format spells alike. */
    public abstract static class Order {
        public long id;
        public int customer_id;
        public String order_no;
        public String status;
        public int quantity;
        public Double fx_rate;
        public double risk_score;
        public boolean is_gift;
        public boolean is_paid;
        public String customer_name;
        public String shipping_address;
        public String note;

        abstract void decimalsAndTimes(Sink sink);

        final void cells(Sink sink) {
            sink.number(id + customer_id + quantity + Double.doubleToRawLongBits(risk_score));
            sink.number((is_gift ? 1 : 0) + (is_paid ? 2 : 0));
            sink.object(order_no);
            sink.object(status);
            sink.object(fx_rate);
            sink.object(customer_name);
            sink.object(shipping_address);
            sink.object(note);
            decimalsAndTimes(sink);
        }
    }

    public abstract static class NumericOrder extends Order {
        public BigDecimal unit_price;
        public BigDecimal total_amount;

        abstract void times(Sink sink);

        @Override
        final void decimalsAndTimes(Sink sink) {
            sink.object(unit_price);
            sink.object(total_amount);
            times(sink);
        }
    }

    public static final class PlainOrder extends NumericOrder implements Message {
        public OffsetDateTime created_at;
        public OffsetDateTime updated_at;

        @Override
        void times(Sink sink) {
            sink.object(created_at);
            sink.object(updated_at);
        }

        @Override
        public void read(Sink sink) {
            change(null, this, sink);
        }
    }

    public static final class CanalOrder extends NumericOrder {
        public LocalDateTime created_at;
        public LocalDateTime updated_at;

        @Override
        void times(Sink sink) {
            sink.object(created_at);
            sink.object(updated_at);
        }
    }

    public static final class DebeziumOrder extends NumericOrder {
        public long created_at;
        public OffsetDateTime updated_at;

        @Override
        void times(Sink sink) {
            sink.number(created_at);
            sink.object(updated_at);
        }
    }

    public static final class Base64Order extends Order {
        public String unit_price;
        public String total_amount;
        public long created_at;
        public OffsetDateTime updated_at;

        @Override
        void decimalsAndTimes(Sink sink) {
            sink.object(new BigDecimal(new BigInteger(Base64.getDecoder().decode(unit_price)), 2));
            sink.object(new BigDecimal(new BigInteger(Base64.getDecoder().decode(total_amount)), 2));
            sink.number(created_at);
            sink.object(updated_at);
        }
    }

    public static final class Source {
        public String db;
        public String table;
        public long ts_ms;
    }

    public static final class Debezium implements Message {
        public DebeziumOrder before;
        public DebeziumOrder after;
        public Source source;
        public String op;

        @Override
        public void read(Sink sink) {
            change(before, after, sink);
        }
    }

    public static final class Wrapper implements Message {
        public Debezium payload;

        @Override
        public void read(Sink sink) {
            payload.read(sink);
        }
    }

    public static final class Base64Payload {
        public Base64Order before;
        public Base64Order after;
        public Source source;
        public String op;
    }

    public static final class Base64Wrapper implements Message {
        public Base64Payload payload;

        @Override
        public void read(Sink sink) {
            change(payload.before, payload.after, sink);
        }
    }

    public static final class Canal implements Message {
        public List<CanalOrder> data;
        public @Nullable List<CanalOrder> old;
        public String database;
        public String table;
        public String type;
        public long es;

        @Override
        public void read(Sink sink) {
            for (int i = 0; i < data.size(); i++) {
                change(old == null ? null : old.get(i), data.get(i), sink);
            }
        }
    }
}
