package dev.cdccodec.bench;

import java.nio.file.Path;

/** Finds the project's own files, from the {@code project.root} property or else the working directory. */
public final class Project {
    private Project() {}

    public static Path file(String relative) {
        return Path.of(System.getProperty("project.root", "."))
                .resolve(relative)
                .normalize();
    }
}
