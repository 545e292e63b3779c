package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.galaxy.internal.art.Colours;
import dev.rollcall.galaxy.internal.art.Portrait;
import dev.rollcall.galaxy.internal.art.Tokens;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Possession;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A character's card. A narrow one has only a face, a name and a place, and keeps the rest for its tooltip. */
record CharacterCard(Person person, View view, boolean isFull, double width) {
    static final int HEIGHT = 108;
    static final int FULL_WIDTH = 126;
    static final int NARROW_WIDTH = 58;
    static final double MOST_STRETCH = 1.35;
    static final double LEAST_SCALE = 0.8;
    private static final List<String> HEADINGS = List.of("CBT", "HLT", "WIT", "CMD", "CHM", "PIL");
    private static final Lettering NAME = Lettering.bold(12.5, Colour.TEXT);
    private static final Lettering SMALL = Lettering.plain(11, Colour.TEXT);

    Picture picture() {
        String ratings = Stream.of(Rating.values())
                .map(rating -> rating.title() + " " + figure(rating))
                .collect(Collectors.joining(", "));
        return Picture.of(width, HEIGHT, this::draw)
                .withShape(shape())
                .withLabel("Card of " + person.profile().name())
                .withTooltip(person.profile().name() + ": "
                        + (isUnseen()
                                ? "last seen in " + place()
                                : place() + ", " + Piece.condition(person) + ". " + ratings + ". " + note()
                                        + mission().map(name -> ". On " + name).orElse("")));
    }

    private boolean isUnseen() {
        return person.status() == Person.Status.UNSEEN;
    }

    private String place() {
        int environ = isUnseen() ? person.lastSeen() : person.environ();
        return environ == Environ.NOWHERE
                ? "in space"
                : view.board().environ(environ).id();
    }

    /** Its tooltip says whether it has moved, and its face shows its wounds. */
    private String state() {
        return Piece.condition(person).split(",", 2)[0];
    }

    /** A wounded character's Health is what is left of the whole, such as 2/3. */
    private String figure(Rating rating) {
        return (isHurt(rating) ? Math.max(0, person.healthLeft()) + "/" : "") + person.rating(rating);
    }

    private boolean isHurt(Rating rating) {
        return rating == Rating.HEALTH && person.wounds() > 0;
    }

    private String talent() {
        return "Talent: " + person.profile().talent().title();
    }

    private String note() {
        return Stream.concat(Stream.of(talent()), person.possessions().stream().map(Possession::name))
                .collect(Collectors.joining(" · "));
    }

    /** The mission that the character is on now. */
    private Optional<String> mission() {
        return view.underWay().stream()
                .filter(Missions.class::isInstance)
                .flatMap(each -> ((Missions) each).groups().stream())
                .filter(group -> group.members().contains(person.index()))
                .map(group -> group.mission().title())
                .findFirst();
    }

    private Outline shape() {
        return Outline.box(0, 0, width, HEIGHT, 14);
    }

    private void draw(Sketch sketch) {
        sketch.fill(shape(), Colour.PANEL);
        sketch.inside(
                shape(),
                () -> sketch.fill(
                        Outline.box(0, 0, width, 56, 0),
                        Colours.of(person.side()).faded(0.2)));
        sketch.stroke(shape(), Colour.LINE, 1);
        double x = isFull ? 25 : width / 2;
        Portrait.draw(sketch, person, x, 28, 42);
        if (person.isFree() && person.detected()) {
            Tokens.drawEye(sketch, x + 15, 10);
        }
        if (person.wounds() > 0) {
            Tokens.drawWounds(sketch, person.wounds(), x - 15, 45);
        }
        if (isFull) {
            drawFull(sketch);
        } else {
            drawNarrow(sketch);
        }
    }

    private void drawFull(Sketch sketch) {
        double room = width - 55;
        String full = person.profile().name();
        sketch.text(NAME, NAME.fit(NAME.width(full) <= room ? full : person.name(), room), 52, 14);
        sketch.text(SMALL, SMALL.fit(place(), room), 52, 30);
        sketch.text(SMALL, state(), 52, 43);
        List<Rating> ratings = List.of(Rating.values());
        for (int column = 0; column < ratings.size(); column++) {
            Rating rating = ratings.get(column);
            double x = 2 + (width - 4) * (column + 0.5) / ratings.size();
            sketch.centredText(Lettering.plain(Math.min(9, width / 15.5), Colour.MUTED), HEADINGS.get(column), x, 65);
            sketch.centredText(
                    isHurt(rating) ? Lettering.bold(12.5, Colour.LOSS) : Lettering.bold(14, Colour.TEXT),
                    figure(rating),
                    x,
                    79);
        }
        if (mission().isPresent()) {
            sketch.fill(Outline.box(5, 88, width - 10, 17, 12), Colour.ACCENT);
            sketch.centredText(
                    Lettering.bold(11.5, Colour.PANEL), "On " + mission().get(), width / 2, 96.5);
        } else {
            Lettering muted = Lettering.plain(11, Colour.MUTED);
            sketch.centredText(muted, muted.width(note()) <= width - 8 ? note() : talent(), width / 2, 97);
        }
    }

    private void drawNarrow(Sketch sketch) {
        sketch.centredText(NAME, NAME.fit(person.name(), width - 4), width / 2, 67);
        boolean isDead = person.status() == Person.Status.DEAD;
        List<String> lines = isDead
                ? List.of("dead")
                : isUnseen() ? List.of("last seen", "in " + place()) : List.of(place(), "HLT " + figure(Rating.HEALTH));
        for (int i = 0; i < lines.size(); i++) {
            sketch.centredText(
                    Lettering.plain(11, Colour.MUTED), SMALL.fit(lines.get(i), width - 4), width / 2, 83 + 13 * i);
        }
    }
}
