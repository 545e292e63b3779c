package dev.rollcall.lab.internal.picture;

import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Gradient;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Mark;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.lab.shared.Highlights;
import dev.rollcall.lab.shared.Svg;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes one picture as SVG. A colour with a role follows a CSS variable such as {@code --rollcall-text}, if the page sets it. */
public final class SvgRenderer {
    private final String idPrefix;
    private final List<?> legal;
    private final Svg.Element definitions = Svg.element("defs");
    private int defined;

    public SvgRenderer(String idPrefix, List<?> legal) {
        this.idPrefix = idPrefix;
        this.legal = legal;
    }

    public Svg.Element render(Picture picture) {
        return Svg.picture(
                        picture.width(),
                        picture.height(),
                        picture.traits().label().isEmpty()
                                ? "The board"
                                : picture.traits().label())
                .attr("role", "group")
                .attr("font-family", "Inter,system-ui,Arial,sans-serif")
                .with(definitions, group(picture));
    }

    private Svg.Element group(Picture picture) {
        Picture.Traits traits = picture.traits();
        Svg.Element group = Svg.element("g");
        String choices = traits.actions().stream()
                .map(legal::indexOf)
                .filter(index -> index >= 0)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
        String spoken = Stream.of(traits.label(), traits.description())
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(": "));
        if (!spoken.isEmpty()) {
            group.attr("role", "group").attr("aria-label", spoken);
        }
        if (!traits.tooltip().isEmpty()) {
            group.tip(traits.tooltip());
        }
        group.condAttr(!traits.id().isEmpty(), "data-id", traits.id())
                .condAttr(!choices.isEmpty(), "data-choices", choices)
                .condAttr(!traits.takeBack().isEmpty(), "data-take-back", traits.takeBack())
                .condAttr(traits.flags().contains(Picture.Traits.Flag.TUMBLING), "data-tumbling", "");
        Highlights.under(picture, !choices.isEmpty(), false).forEach(mark -> group.with(element(mark)));
        picture.marks().forEach(mark -> group.with(element(mark)));
        Highlights.over(picture, !choices.isEmpty(), false).forEach(mark -> group.with(element(mark)));
        return group;
    }

    private Svg.Element element(Mark mark) {
        if (mark instanceof Mark.Filled filled) {
            return painted(shape(filled.outline()), "fill", filled.colour());
        } else if (mark instanceof Mark.Blended blended) {
            return shape(blended.outline()).attr("fill", define(gradient(blended.gradient())));
        } else if (mark instanceof Mark.Stroked stroked) {
            return painted(shape(stroked.outline()), "stroke", stroked.colour())
                    .attr("fill", "none")
                    .attr("stroke-linejoin", "round")
                    .condAttr(stroked.isDashed(), "stroke-dasharray", "4 3")
                    .condAttr(!stroked.isDashed(), "stroke-linecap", "round")
                    .at("stroke-width", stroked.weight());
        } else if (mark instanceof Mark.Text text) {
            return text(text);
        } else if (mark instanceof Mark.Clipped clipped) {
            return Svg.element("g")
                    .attr("clip-path", define(Svg.element("clipPath").with(shape(clipped.outline()))))
                    .with(clipped.marks().stream().map(this::element).toList());
        }
        Mark.Placed placed = (Mark.Placed) mark;
        return group(placed.picture())
                .attr(
                        "transform",
                        "translate(" + Svg.number(placed.x()) + " " + Svg.number(placed.y()) + ")"
                                + (placed.scale() == 1 ? "" : " scale(" + (float) placed.scale() + ")")
                                + (placed.turn() == 0
                                        ? ""
                                        : " rotate(" + Svg.number(Math.toDegrees(placed.turn())) + ")"));
    }

    private static Svg.Element text(Mark.Text text) {
        Lettering lettering = text.lettering();
        String anchor = text.anchor() == 0 ? "start" : text.anchor() < 1 ? "middle" : "end";
        return painted(Svg.text(text.x(), text.baseline(), anchor, text.text()), "fill", lettering.colour())
                .attr("xml:space", "preserve")
                .at("font-size", Math.max(0, lettering.size()))
                .condAttr(lettering.style() == Lettering.Style.BOLD, "font-weight", "bold")
                .condAttr(lettering.style() == Lettering.Style.FIXED, "font-family", "monospace");
    }

    private static Svg.Element shape(Outline outline) {
        List<Double> numbers = outline.numbers();

        return switch (outline.kind()) {
            case BOX ->
                Svg.element("rect")
                        .at("x", numbers.get(0))
                        .at("y", numbers.get(1))
                        .at("width", numbers.get(2))
                        .at("height", numbers.get(3))
                        .at("rx", Math.max(0, numbers.get(4) / 2));
            case OVAL ->
                Svg.element("ellipse")
                        .at("cx", numbers.get(0))
                        .at("cy", numbers.get(1))
                        .at("rx", numbers.get(2))
                        .at("ry", numbers.get(3));
            case POLYGON -> Svg.element("polygon").attr("points", points(numbers));
            case PATH -> Svg.element("polyline").attr("points", points(numbers));
            case CURVE ->
                Svg.element("path")
                        .attr(
                                "d",
                                "M" + points(numbers.subList(0, 2)) + " Q"
                                        + points(numbers.subList(2, numbers.size())));
        };
    }

    private static String points(List<Double> numbers) {
        StringBuilder points = new StringBuilder();
        for (double number : numbers) {
            points.append(points.isEmpty() ? "" : " ").append(Svg.number(number));
        }
        return points.toString();
    }

    private static Svg.Element gradient(Gradient gradient) {
        Svg.Element element = gradient.isRadial()
                ? Svg.element("radialGradient")
                        .at("cx", gradient.x1())
                        .at("cy", gradient.y1())
                        .at("r", gradient.length())
                : Svg.element("linearGradient")
                        .at("x1", gradient.x1())
                        .at("y1", gradient.y1())
                        .at("x2", gradient.x2())
                        .at("y2", gradient.y2());
        List<Colour> colours = gradient.colours();
        for (int i = 0; i < colours.size(); i++) {
            element.with(Svg.element("stop")
                    .at("offset", i / (colours.size() - 1.0))
                    .attr("stop-color", css(colours.get(i)))
                    .at("stop-opacity", colours.get(i).opacity()));
        }
        return element.attr("gradientUnits", "userSpaceOnUse");
    }

    /** Gives the reference by which other elements use a gradient or a clip. */
    private String define(Svg.Element definition) {
        String id = idPrefix + "-" + ++defined;
        definitions.with(definition.attr("id", id));
        return "url(#" + id + ")";
    }

    /** It sets attributes and not a style, because a page with a strict content policy ignores styles on elements. */
    private static Svg.Element painted(Svg.Element element, String property, Colour colour) {
        element.attr(property, css(colour));
        return colour.opacity() < 1 ? element.at(property + "-opacity", colour.opacity()) : element;
    }

    private static String css(Colour colour) {
        String hex = "#" + HexFormat.of().toHexDigits(colour.rgb(), 6);
        return colour.role()
                .map(role -> "var(--rollcall-" + role + "," + hex + ")")
                .orElse(hex);
    }
}
