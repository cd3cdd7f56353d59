package org.igroteka.core.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordDatesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2023.01.16                   | 2023.01.16
            30-Jan-2024_16:10:56         | 2024.01.30
            2024-01-30T16:10:56Z         | 2024.01.30
            2024-01-30 16:10:56.123 UTC  | 2024.01.30
            5.3.2024                     | 2024.03.05
            Sat Dec 11 08:32:57 PST 2021 | 2021.12.11
            28 октября 2018 г.           | 2018.10.28
            1. März 2020                 | 2020.03.01
            2024.??.??                   | 2024.??.??
            30/01/2024                   | 2024.01.30
            1/30/2024 4:10 PM            | 2024.01.30
            05-05-2024                   | 2024.05.05
            01/02/2024                   | 01/02/2024
            31.02.2024                   | 31.02.2024
            """)
    void makesADateStandardWhereItsMeaningIsCertain(String written, String standard) {
        assertThat(RecordDates.standard(written)).isEqualTo(standard);
    }
}
