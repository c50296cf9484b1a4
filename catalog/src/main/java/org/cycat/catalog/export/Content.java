package org.cycat.catalog.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** What is to be written to a stream or a writer. */
@FunctionalInterface
public interface Content<T> {
    int BUFFER = 1 << 16;

    void writeTo(T target) throws IOException;

    /** Writes text as UTF-8 and leaves the stream open. After a failure, what is still buffered is not sent. */
    static void writeText(OutputStream out, Content<Writer> content) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8), BUFFER);
        content.writeTo(text);
        text.flush();
    }
}
