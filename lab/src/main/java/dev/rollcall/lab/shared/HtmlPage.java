package dev.rollcall.lab.shared;

import static j2html.TagCreator.body;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.li;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.style;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import dev.rollcall.core.shared.Words;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.IntStream;

/** One HTML file that needs no other files and makes no network request. j2html escapes all text and attributes. */
public final class HtmlPage {
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; color: #1c2330; background: #fff; margin: 0 }
            main { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1.5rem 4rem }
            h1 { font-size: 1.9rem; line-height: 1.2; margin: .5rem 0; overflow-wrap: anywhere }
            h2 { font-size: 1.25rem; margin: 2.2rem 0 .5rem; overflow-wrap: anywhere }
            table { border-collapse: collapse; margin: .75rem 0 }
            th, td { padding: .3rem .8rem; text-align: left; border-bottom: 1px solid #dde1e7; overflow-wrap: break-word }
            th { border-bottom: 2px solid #1c2330 }
            .number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
            .note { color: #525c6b }
            svg { display: block; max-width: 100%; height: auto }
            svg text:not([font-size]) { font: 13px system-ui, sans-serif; fill: #1c2330 }
            """;

    private HtmlPage() {}

    /** The whole file, with the title as its heading. */
    public static String of(String title, DomContent... content) {
        return styled(title, "", content);
    }

    /** The same with extra CSS, which must not contain any text from a user. */
    public static String styled(String title, String css, DomContent... content) {
        return Words.printable(document(html(
                                head(
                                        meta().withCharset("utf-8"),
                                        meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                        meta().attr("http-equiv", "Content-Security-Policy")
                                                .withContent("default-src 'none'; style-src 'unsafe-inline'"),
                                        title(title),
                                        style(rawHtml(STYLE + css))),
                                body(main(h1(title)).with(content)))
                        .withLang("en")))
                + "\n";
    }

    /** A paragraph of small print. */
    public static DomContent note(String text) {
        return p(text).withClass("note");
    }

    /** A section with the rules of a game, or nothing if the game does not explain them. */
    public static DomContent rules(List<String> paragraphs) {
        return paragraphs.isEmpty()
                ? each()
                : each(
                        h2("The rules"),
                        each(
                                paragraphs,
                                text -> text.startsWith("- ")
                                        ? ul(li(text.substring(2))).withStyle("margin: 0")
                                        : p(text)));
    }

    /** A table of text. A column that holds only numbers is right-aligned. */
    public static DomContent grid(List<String> headings, List<List<String>> rows) {
        List<Integer> columns = IntStream.range(0, headings.size()).boxed().toList();
        List<Boolean> numeric = columns.stream()
                .map(column -> rows.stream().allMatch(row -> row.get(column).matches("[-+]?[\\d.,]*%?")))
                .toList();
        return table(
                thead(tr(each(
                        columns, column -> th(headings.get(column)).withCondClass(numeric.get(column), "number")))),
                tbody(each(
                        rows,
                        row -> tr(each(
                                columns,
                                column -> td(row.get(column)).withCondClass(numeric.get(column), "number"))))));
    }
}
