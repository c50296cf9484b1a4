package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.Archives;
import org.cycat.catalog.export.TableFormat;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.reader.Claim;
import org.cycat.fill.reader.Claims;
import org.cycat.fill.reader.Source;
import org.cycat.fill.reader.Subject;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The readers on the files that others publish, and on what our exports write. */
class ReadersTest {
    private static List<Claim> read(Source... files) {
        List<Claim> claims = new ArrayList<>();
        Claims.read(List.of(files), claims::add);
        return claims;
    }

    private static Subject.Weights subject(Claim claim) {
        return (Subject.Weights) claim.subject();
    }

    @ParameterizedTest
    @CsvSource({
        "WP4s.txt WP4_Hodges.txt, 7555, 41-42-498-1162-1743, h11 h21",
        "k3_links.csv, 95, , sasaki_h11 b2 milnor",
        "fourfold_sample.csv, 21, , milnor sasaki_h31 sasaki_h22",
        "published_lengths.csv, 80, , sasaki_h21 nu groebner_length",
        "Topological_Data_excerpt.txt, 7, , sasaki_h30 sasaki_h21 nu groebner_length",
        "palp_poly_output.txt, 6, 31-35-36-42-108, terms polytope_vertices dual_points dual_vertices euler h11 h21",
        "K3Topological_Data_excerpt.txt, 3, 7-8-10-25, sasaki_h20 sasaki_h11 groebner_length",
        "w5.ip.gz, 184026, 41-42-498-1162-1743, ''",
        "palp_cws_output.txt, 27, 2-2-2-3-3, ''"
    })
    @Tag("slow")
    void publishedFilesAreReadWhole(String names, int count, @Nullable String last, String columns) {
        List<Claim> claims = read(Stream.of(names.split(" "))
                .map(name -> Source.of(Outside.data(name)))
                .toArray(Source[]::new));
        assertThat(claims)
                .hasSize(count)
                .allMatch(claim -> subject(claim).system().isCalabiYau())
                .allMatch(claim -> String.join(" ", claim.values().keySet()).equals(columns));
        if (last != null) {
            assertThat(subject(claims.get(count - 1)).system().label()).isEqualTo(last);
        }
    }

    @Test
    void everyExportOfAnEntryMakesTheSameClaim() throws IOException {
        WeightSystem weights = WeightSystem.calabiYau(22, 29, 49, 50, 75);
        LinkEntry entry = new LinkEntry(Link.of(weights));
        Columns columns = Schema.STANDARD.columns(WeightedFamily.CY3);
        Table table = Table.of(
                Stream.of("weights", "degree", "euler", "unit_coefficients", "groebner_length", "nu")
                        .map(columns::get)
                        .toList(),
                entry);
        List<Claim> csv = read(export(TableFormat.CSV, table));
        assertThat(csv).singleElement().satisfies(claim -> {
            assertThat(subject(claim).system()).isEqualTo(weights);
            assertThat(claim.values()).containsEntry("euler", "168").containsEntry("nu", "27");
            assertThat(claim.values()).doesNotContainKey("groebner_length");
        });
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        Archives.bundle(WeightedFamily.CY3, "", table, zip);
        for (Source other : List.of(
                export(TableFormat.JSON, table),
                export(TableFormat.JSONL, table),
                Source.of("cy3.zip", zip.toByteArray()))) {
            assertThat(read(other))
                    .usingRecursiveComparison()
                    .ignoringFields("place")
                    .isEqualTo(csv);
        }
        assertThat(read(export(TableFormat.PALP, table)))
                .extracting(Claim::subject)
                .containsExactly(csv.get(0).subject());
    }

    private static Source export(TableFormat format, Table table) throws IOException {
        StringWriter text = new StringWriter();
        format.write(table, text);
        return Source.of(format.toString(), text.toString().getBytes(UTF_8));
    }
}
