package dev.cdccodec.cli;

import dev.cdccodec.api.SnapshotException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.function.Consumer;

/** The file that carries a decoder's snapshot from one run to the next. */
final class StateFile {
    private final Path name;
    private final Path file;

    /** Fails now, rather than after all the output, if the file could never be written. */
    StateFile(Path name) {
        this.name = name;
        if (Files.exists(name) && !Files.isRegularFile(name)) {
            throw Failure.wrongCall("--state " + name + " is not a regular file");
        }
        try {
            file = Files.exists(name) ? name.toRealPath() : name.toAbsolutePath();
            Files.delete(createDraft());
        } catch (IOException unwritable) {
            throw Failure.wrongCall("cannot write --state " + name, unwritable);
        }
    }

    /** Gives the snapshot to {@code restorer}, if an earlier run left one, and says whether it did. */
    boolean load(Consumer<byte[]> restorer) {
        if (!Files.exists(file)) {
            return false;
        }
        try {
            restorer.accept(Files.readAllBytes(file));
            return true;
        } catch (IOException unreadable) {
            throw Failure.wrongCall("cannot read --state " + name, unreadable);
        } catch (SnapshotException refused) {
            throw Failure.wrongCall("--state " + name + ": " + refused.getMessage());
        }
    }

    /** Whatever happens, the file holds either the old snapshot or the new one. */
    void replace(byte[] snapshot) {
        try {
            Path draft = createDraft();
            try {
                try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                    out.write(snapshot);
                    out.getFD().sync();
                }
                PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
                if (old != null && Files.exists(file)) {
                    Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException broken) {
            throw Failure.of("cannot write --state " + name, broken);
        }
    }

    private Path createDraft() throws IOException {
        return Files.createTempFile(file.getParent(), ".cdc-codec-state", null);
    }
}
