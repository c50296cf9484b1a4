package org.cycat.fill.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Ambient;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointsFileTest {
    private static final Ambient LINE = new Ambient(List.of("x", "y"), List.of(2), List.of(1, 1));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,-0.5,0,2e-1\n3,4,5,6",
                "\uFEFFPoints of 2027\r\n\r\nre_x,re_y,im_x,im_y\r\n1, -0.5, 0, 0.2\r\n,,,\r\n\"3\",\"4\",\"5\",\"6\"\r\n",
                "A;B;C;D\n1;-0,5;0;0,2\n3;4;5;6",
                "1\t−0,5\t0\t2E-01\n3\t4\t5\t6",
                "# numpy\n1.0e+00 -5.0e-01 0 .2\n3 4 5 6",
                ",im_y,RE_X,note,re_y,im_x\n0,0.2,1,first point,-0.5,0\n1,6,3,,4,5",
                "```csv\n1,-0.5,0,0.2\n3,4,5,6\n```",
                "0,1,2,3\n1,-0.5,0,0.2\n3,4,5,6",
                "[[1, -0.5, 0, 0.2],\n [3, 4, 5, 6]]"
            })
    void filesAsPeopleSaveThemReadAlike(String text) {
        assertThat(PointsFile.parse(text, LINE, 10))
                .extracting(PointsFile.Row::point)
                .containsExactly(
                        List.of(new Complex(1, 0), new Complex(-0.5, 0.2)),
                        List.of(new Complex(3, 5), new Complex(4, 6)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1 | 2e400,-1e400,0,0    | -0.5
        1 | 2e-400,-1e-400,0,0  | -0.5
        1 | 4e-323,1.1e-323,0,0 | 0.275
        3 | 2e200,4e600,0,0     | 0.5
        3 | 2e-200,4e-600,0,0   | 0.5
        """)
    void aPointBeyondTheRangeOfDoublesIsScaledIntoIt(int weight, String text, double second) {
        Ambient line = new Ambient(List.of("x", "y"), List.of(2), List.of(1, weight));
        List<Complex> point = PointsFile.parse(text, line, 1).get(0).point();
        assertThat(point.get(0)).isEqualTo(Complex.ONE);
        assertThat(point.get(1).re()).isCloseTo(second, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1,2,x,4/1,2,3,4         | line 1 has 'x'
        1,2,3,4/1,2,3           | line 2 has 3 cells, not 4
        1+2j,3-4j               | has 2 cells, not 4
        #VALUE!,2,3,4/1,2,3,4   | not a real number
        nan,nan,nan,nan/1,2,3,4 | not a real number
        1,2,NaN,4               | not a real number
        re,im                   | no points
        1,2,3,4/1,2,3,4/1,2,3,4 | limit of 2
        """)
    void mistakesAreNamed(String lines, String message) {
        assertThatThrownBy(() -> PointsFile.parse(lines.replace('/', '\n'), LINE, 2))
                .hasMessageContaining(message);
    }
}
