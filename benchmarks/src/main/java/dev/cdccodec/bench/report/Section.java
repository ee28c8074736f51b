package dev.cdccodec.bench.report;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A part of the report: how its rows are measured, and how they are shown. */
interface Section {
    /** A row that is measured as a whole, and gives figures by name. */
    record Row(String name, Callable<Map<String, Double>> measure) {}

    List<Row> rows();

    String markdown(Results results);
}
