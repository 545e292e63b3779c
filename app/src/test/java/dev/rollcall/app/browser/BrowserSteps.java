package dev.rollcall.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.app.TestServer;
import dev.rollcall.core.shared.ScratchFolder;
import io.cucumber.guice.ScenarioScoped;
import io.cucumber.java.After;
import io.cucumber.java.Before;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** What people do in their browsers. Each name has a Chromium of its own, and all use one server. */
@ScenarioScoped
public class BrowserSteps {
    /** Selenium warns that it has no library for this Chromium's DevTools, which these plans do not need. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ScratchFolder home = new ScratchFolder();
    private final Map<String, Browser> browsers = new LinkedHashMap<>();
    private TestServer server;
    private String insertedCode;

    @Before
    public void startServer() {
        SELENIUM.setLevel(Level.SEVERE);
        server = new TestServer(home.folder());
    }

    @After
    public void stopEverything() {
        try {
            browsers.values().forEach(browser -> assertThat(browser.errors()).isEmpty());
            assertThat(server.warnings()).isEmpty();
        } finally {
            browsers.values().forEach(Browser::close);
            server.close();
            home.close();
        }
    }

    @Given("^(\\w+) has a (phone|laptop|projector) in (light|dark) mode$")
    public void open(String name, String device, String mode) {
        int width = Map.of("phone", 360, "laptop", 1280, "projector", 1920).get(device);
        browsers.put(name, new Browser(width, width == 1920 ? 1080 : 720, mode.equals("dark")));
        browsers.get(name).driver.get(server.url());
    }

    @When("{word} opens the teacher's link")
    public void openTeachersLink(String name) {
        browsers.get(name).driver.get(server.url() + server.teacherPath());
    }

    @When("{word} opens the page that {word} has open")
    public void openSamePage(String name, String other) {
        browsers.get(name).driver.get(browsers.get(other).driver.getCurrentUrl());
    }

    @When("{word} follows {word}'s link {string}")
    public void follow(String name, String other, String words) {
        Browser owner = browsers.get(other);
        owner.eventually(() -> browsers.get(name)
                .driver
                .get(owner.driver.findElement(By.linkText(words)).getDomProperty("href")));
    }

    @When("{word} enters the code that {word} is shown")
    public void enterCode(String name, String other) {
        Browser owner = browsers.get(other);
        owner.eventually(() ->
                assertThat(owner.find(".code").getDomProperty("textContent")).isNotEmpty());
        type(name, owner.find(".code").getDomProperty("textContent").toLowerCase(Locale.ROOT), "Have a code?");
        click(name, "Join");
    }

    @When("{word} clicks {string}")
    public void click(String name, String words) {
        browsers.get(name).click(words);
    }

    @When("{word} ticks {string}")
    public void tick(String name, String label) {
        Browser browser = browsers.get(name);
        browser.eventually(() -> browser.driver
                .findElement(By.xpath("//label[normalize-space()=\"" + label + "\"]"))
                .click());
    }

    @When("{word} agrees")
    public void agree(String name) {
        browsers.get(name)
                .eventually(() -> browsers.get(name).driver.switchTo().alert().accept());
    }

    @When("{word} types {string} as {string}")
    public void type(String name, String text, String label) {
        Browser browser = browsers.get(name);
        browser.eventually(() -> {
            browser.awaitStream();
            browser.field(label).clear();
            browser.field(label).sendKeys(text);
        });
    }

    @When("{word} picks {string} as {string}")
    public void pick(String name, String option, String label) {
        Browser browser = browsers.get(name);
        browser.eventually(() -> browser.field(label)
                .findElement(By.xpath("option[.=\"" + option + "\"]"))
                .click());
    }

    @When("{word} clicks the first free square")
    public void clickSquare(String name) {
        Browser browser = browsers.get(name);
        browser.awaitStream();
        browser.eventually(() -> browser.find("#board [data-choices='0']").click());
    }

    @When("{word} clicks a square of the map")
    public void clickMap(String name) {
        browsers.get(name)
                .eventually(() -> browsers.get(name).find(".map [data-first]").click());
    }

    @When("{word} tabs to {string} and presses Enter")
    public void tabTo(String name, String words) {
        browsers.get(name).tabTo(words);
        browsers.get(name).press(Keys.ENTER);
    }

    @When("{word} presses {string} when asked to choose")
    public void press(String name, String key) {
        Browser browser = browsers.get(name);
        browser.awaitStream();
        browser.eventually(() -> browser.find(".asked"));
        browser.press(key.equals("Enter") ? Keys.ENTER : key);
    }

    @When("{word} presses {string} until the game is over")
    public void pressToTheEnd(String name, String key) {
        Browser browser = browsers.get(name);
        browser.eventually(() -> {
            browser.press(key);
            browser.find(".ending");
        });
    }

    @When("{word} reloads the page")
    public void reload(String name) {
        browsers.get(name).driver.navigate().refresh();
    }

    @When("the server stops")
    public void stop() {
        server.close();
    }

    @When("the server starts again")
    public void start() {
        server.start();
    }

    @When("a minute passes")
    public void waitAMinute() {
        server.skip(Duration.ofSeconds(61));
    }

    @When("{word} changes the line that returns to {string}")
    public void edit(String name, String line) {
        Browser browser = browsers.get(name);
        browser.eventually(() -> browser.driver.executeScript("""
   const editor = document.querySelector(".CodeMirror").CodeMirror;
   const line = editor.getValue().split("\\n").findIndex((text) => text.trim().startsWith("return"));
   editor.focus();
   editor.setSelection({ line, ch: 8 }, { line });
   """));
        browser.press(line);
        browser.eventually(() ->
                assertThat(browser.find("#source").getDomProperty("value")).contains(line));
    }

    @When("{word} replaces all the code from an on-screen keyboard with:")
    public void insert(String name, String code) {
        Browser browser = browsers.get(name);
        insertedCode = code;
        browser.driver.executeScript("""
                const editor = document.querySelector(".CodeMirror").CodeMirror;
                editor.focus();
                editor.execCommand("selectAll");
                """);
        browser.driver.executeCdpCommand("Input.insertText", Map.of("text", code));
    }

    @Then("{word}'s editor holds exactly that code")
    public void holdsInserted(String name) {
        Browser browser = browsers.get(name);
        browser.eventually(() ->
                assertThat(browser.find("#source").getDomProperty("value")).isEqualTo(insertedCode));
        assertThat(browser.driver.findElements(By.className("CodeMirror-line")))
                .hasSameSizeAs(insertedCode.lines().toList());
    }

    @Then("{word}'s own row of the table is marked")
    public void ownRowIsMarked(String name) {
        Browser browser = browsers.get(name);
        browser.eventually(
                () -> assertThat(browser.find(".standings [aria-current] th").getText())
                        .isEqualTo(name));
    }

    @Then("{word} sees {string}")
    public void see(String name, String words) {
        browsers.get(name)
                .eventually(() -> assertThat(browsers.get(name).text()).contains(words));
    }

    @Then("{word} does not see {string}")
    public void seeNot(String name, String words) {
        browsers.get(name)
                .eventually(() -> assertThat(browsers.get(name).text()).doesNotContain(words));
    }

    @Then("{word} sees the note {string} under {string}")
    public void seeNote(String name, String note, String line) {
        Browser browser = browsers.get(name);
        browser.eventually(() -> assertThat(
                        browser.find(".CodeMirror-code > div:has(.fault-note)").getDomProperty("textContent"))
                .containsSubsequence(line, note));
    }

    @Then("{word}'s editor holds {string}")
    public void holds(String name, String code) {
        browsers.get(name)
                .eventually(() -> assertThat(browsers.get(name).find("#source").getDomProperty("value"))
                        .contains(code));
    }

    @Then("{word}'s page {string} fits and passes axe")
    public void sound(String name, String page) throws IOException {
        browsers.get(name).requireSound(page);
    }
}
