package org.cycat.compute.weights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.cycat.compute.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeightParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,1,2,2,6",
                "1 1 2 2 6",
                "[1, 1, 2, 2, 6]",
                "(1,1,2,2,6)",
                "{1,1,2,2,6}",
                "P(1,1,2,2,6)",
                "1-1-2-2-6",
                "ℙ(1, 1, 2, 2, 6)",
                "wp^4[1;1;2;2;6]",
                " 1,\t1, 2,2 ,6 ",
                "1–1–2–2–6",
                "ℙ(1, 1, 2, 2, 6)[12]",
                "P^4_{1,1,2,2,6}[12]",
                "ℙ⁴(1,1,2,2,6)",
                "\\mathbb{P}^{4}(1,1,2,2,6)",
                "1.0,1.0,2.0,2.0,6.0"
            })
    void readsEverySpelling(String text) {
        assertThat(WeightParser.parse(text)).isEqualTo(WeightSystem.of(12, 1, 1, 2, 2, 6));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,0,2 | A weight must be positive, but got zero.",
                "1,−3,2 | A weight must be positive, but got the negative number -3.",
                "7 | Too few weights: got 1, but a weight system has 2 to 7 (a threefold has 5).",
                "1,1,1,1,1,1,1,1 | Too many weights: got 8, but a weight system has 2 to 7 (a threefold has 5).",
                "1,x,2 | The weight 'x' is not a whole number. Example: 1,1,2,2,6",
                "1,2.5,2 | The weight '2.5' is not a whole number. Example: 1,1,2,2,6",
                "1,1.000,2 | The weight '1.000' is not a whole number. Example: 1,1,2,2,6",
                "1,99999999999999999999 | The weight '99999999999999999999' is too large: the limit is 10000000.",
                "9000000,9000000 | The degree '18000000' is too large: the limit is 10000000."
            })
    void namesTheMistake(String text, String message) {
        assertThatThrownBy(() -> WeightParser.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessage(message);
    }

    @Test
    void normalizingSortsAndRemovesACommonFactor() {
        assertThat(WeightParser.parse("12,2,4,2,4").normalized()).isEqualTo(WeightSystem.calabiYau(1, 1, 2, 2, 6));
    }
}
