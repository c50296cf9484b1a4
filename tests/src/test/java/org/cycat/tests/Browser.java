package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Collectors;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium. In a long run, screenshots go to {@code target/screenshots}. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;
    private final String site;

    Browser(String site, Path downloads) {
        Run.requireSlow("Chromium");
        ChromeOptions options = new ChromeOptions()
                .setBinary(Outside.program("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(new File(Outside.program("chromedriver")))
                .build();
        this.site = site;
        driver = new ChromeDriver(service, options);
    }

    void emulate(int width, int height, String scheme, boolean scripts) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !scripts));
    }

    void open(String path) {
        driver.get(path.startsWith("/") ? site + path : path);
    }

    void signIn(Server server) {
        open(server.signInUrl());
        await(() -> Boolean.TRUE.equals(evaluate("document.querySelector('button#account') !== null")));
    }

    void back() {
        driver.navigate().back();
    }

    /** The header that it would send to any port of this host. */
    String cookies() {
        return driver.manage().getCookies().stream()
                .map(cookie -> cookie.getName() + "=" + cookie.getValue())
                .collect(Collectors.joining("; "));
    }

    void forgetCookies() {
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
    }

    /** The addresses to which Back and Forward lead. */
    String history() {
        return driver.executeCdpCommand("Page.getNavigationHistory", Map.of())
                .toString()
                .replaceAll("userTypedURL=[^,}]*", "");
    }

    String address() {
        return URLDecoder.decode(driver.getCurrentUrl().substring(site.length()), UTF_8);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    void choose(String selector, String value) {
        new Select(find(selector)).selectByValue(value);
    }

    /** Does something that loads another page, and waits for that page. */
    void leaveBy(Runnable action) {
        driver.executeScript("window.old = true");
        action.run();
        await(() ->
                Boolean.TRUE.equals(driver.executeScript("return !window.old && document.readyState === 'complete'")));
    }

    void follow(String selector) {
        leaveBy(() -> find(selector).click());
    }

    void followText(String text) {
        leaveBy(() -> driver.findElement(By.linkText(text)).click());
    }

    void await(BooleanSupplier condition) {
        new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(50))
                .until(unused -> condition.getAsBoolean());
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    /** What the console has complained of since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Each takes half a second, so they are taken only in a thorough run. */
    void screenshot(String name) throws IOException {
        if (!Run.isThorough()) {
            return;
        }
        Path folder = Files.createDirectories(Path.of("target/screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
