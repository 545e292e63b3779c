package dev.rollcall.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.awt.Color;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.*;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenuBar;
import javax.swing.JRadioButton;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;

/** What a person does to any window, and sees in it. */
public class WindowSteps {
    @When("I click {string}")
    public void click(String name) {
        Hands.click(name, () -> Sight.button(Sight.parts(), name));
    }

    @When("I click {string} in {string}")
    public void clickIn(String name, String whole) {
        Hands.click(name, () -> Sight.button(Sight.named(whole).stream().flatMap(Sight::partsOf), name));
    }

    @When("I click {string} in the menu that opens")
    public void clickInPopup(String name) {
        Hands.click(name, () -> Sight.button(Sight.parts().filter(JMenuItem.class::isInstance), name));
    }

    @When("I choose {string} from the {string} menu")
    public void chooseFromMenu(String item, String menu) {
        click(menu);
        click(item);
    }

    @When("I set {string} to {string}")
    public void set(String name, String value) {
        JComboBox<?> box = Sight.await(
                name, () -> Sight.named(name).map(JComboBox.class::cast).filter(it -> it.getItemCount() > 0));
        Hands.tabTo(box);
        Hands.press("DOWN");
        Hands.press("HOME");
        for (int row = 1; row < Sight.now(box::getItemCount) && !value.equals(Sight.now(box::getSelectedItem)); row++) {
            Hands.press("DOWN");
        }
        Hands.press("TAB");
        says(name, value);
    }

    @When("I press {string}")
    public void press(String key) {
        Hands.press(key);
    }

    @When("I type {string}")
    public void type(String text) {
        Hands.type(text);
    }

    /** With no window manager there is no box to click, so this sends what one would. */
    @When("I click the close box")
    public void closeBox() {
        Toolkit.getDefaultToolkit()
                .getSystemEventQueue()
                .postEvent(new WindowEvent(Sight.await("a window", Sight::front), WindowEvent.WINDOW_CLOSING));
    }

    @When("I resize the window to {int} by {int}")
    public void resize(int width, int height) {
        java.awt.Window window = Sight.await("a window", Sight::front);
        Sight.now(Executors.callable(() -> window.setSize(width, height)));
        Sight.until(
                "the new size",
                () -> ((JFrame) window).getRootPane().getWidth()
                        == width - window.getInsets().left - window.getInsets().right);
    }

    @Then("the {string} dialog is open")
    public void dialogIsOpen(String title) {
        Sight.until("the dialog " + title, () -> Sight.dialog().equals(title));
    }

    @Then("the {string} dialog says {string}")
    public void dialogSays(String title, String text) {
        Sight.until(
                title + " to say " + text,
                () -> Sight.dialog().equals(title) && Sight.everything().contains(text));
    }

    @Then("the board of {string} is in front")
    public void boardIsInFront(String game) {
        Sight.until(
                "the board of " + game,
                () -> Sight.front().orElse(null) instanceof Frame frame
                        && frame.getTitle().startsWith(game + " –")
                        && Sight.named("Log").isPresent());
    }

    @Then("{string} says {string}")
    public void says(String name, String text) {
        Sight.until(
                name + " to say " + text,
                () -> Sight.named(name)
                        .filter(part -> Sight.words(part).contains(text))
                        .isPresent());
    }

    @Then("{string} does not say {string}")
    public void doesNotSay(String name, String text) {
        assertThat(Sight.await(name, () -> Sight.named(name).map(Sight::words))).doesNotContain(text);
    }

    @Then("{string} can be pressed")
    public void canBePressed(String name) {
        Sight.await(name + " to be enabled", () -> Sight.button(Sight.parts(), name));
    }

    @Then("{string} cannot be pressed")
    public void cannotBePressed(String name) {
        assertThat(Sight.await(name, () -> Sight.named(name).map(JComponent::isEnabled)))
                .isFalse();
    }

    @Then("{string} is red")
    public void isRed(String name) {
        Color colour = Sight.await(name, () -> Sight.named(name).map(part -> middleLeftOf(part)));
        assertThat(colour.getRed()).isGreaterThan(2 * colour.getGreen()).isGreaterThan(2 * colour.getBlue());
    }

    @Then("the window is {word}")
    public void hasTheme(String theme) {
        Sight.until(
                "a " + theme + " window",
                () -> Sight.parts()
                        .filter(JMenuBar.class::isInstance)
                        .anyMatch(bar -> (middleLeftOf(bar).getGreen() < 128) == theme.equals("dark")));
    }

    private static Color middleLeftOf(JComponent part) {
        java.awt.image.BufferedImage image = new java.awt.image.BufferedImage(
                part.getWidth(), part.getHeight(), java.awt.image.BufferedImage.TYPE_INT_RGB);
        part.paint(image.getGraphics());
        return new Color(image.getRGB(5, part.getHeight() / 2));
    }

    @Then("{string} lists {string}, with {string} chosen")
    public void lists(String list, String names, String chosen) {
        Sight.until(
                chosen + " to be chosen",
                () -> radios(list, AbstractButton::isSelected).equals(chosen));
        assertThat(Sight.now(() -> radios(list, AbstractButton::isEnabled))).isEqualTo(names);
    }

    @Then("{string} has {string} greyed out")
    public void greyedOut(String list, String names) {
        assertThat(Sight.now(() -> radios(list, radio -> !radio.isEnabled()))).isEqualTo(names);
    }

    private static String radios(String list, Predicate<AbstractButton> which) {
        return Sight.named(list).stream()
                .flatMap(Sight::partsOf)
                .filter(part -> part instanceof JRadioButton radio && which.test(radio))
                .map(Sight::name)
                .collect(Collectors.joining(", "));
    }

    @Then("every control has an accessible name")
    public void allNamed() {
        assertThat(Sight.now(() -> Sight.parts()
                        .filter(part -> part instanceof AbstractButton
                                || part instanceof JTextComponent
                                || part instanceof JComboBox
                                || part instanceof JList)
                        .filter(part ->
                                !(part.getParent() instanceof JComboBox || part.getParent() instanceof JScrollBar))
                        .filter(part -> Sight.name(part).isBlank())
                        .map(Object::toString)
                        .toList()))
                .isEmpty();
    }

    @Then("nothing is shown as HTML")
    public void noHtml() {
        assertThat(Sight.now(() -> Sight.parts()
                        .flatMap(part -> {
                            JToolTip tip = part.createToolTip();
                            tip.setTipText(part.getToolTipText());
                            return Stream.of(part, tip);
                        })
                        .filter(part -> part.getClientProperty(BasicHTML.propertyKey) != null)
                        .map(Object::toString)
                        .toList()))
                .isEmpty();
    }

    @Then("everything fits in {int} by {int}")
    public void fits(int width, int height) {
        Rectangle window = Sight.await("a window", () -> Sight.front().map(java.awt.Window::getBounds));
        assertThat(window.width).isLessThanOrEqualTo(width);
        assertThat(window.height).isLessThanOrEqualTo(height);
        Sight.until(
                "every button to be wholly in sight",
                () -> Sight.parts()
                        .filter(part -> part instanceof AbstractButton
                                && SwingUtilities.getAncestorOfClass(JScrollPane.class, part) == null)
                        .allMatch(part -> part.getVisibleRect().getSize().equals(part.getSize())
                                && part.getWidth() >= part.getPreferredSize().width));
    }
}
