// The editor. Text that the server does not have yet is also kept in this browser, so that no draft is lost.
"use strict";

(() => {
    const SAVE_MILLIS = 800;
    const RETRY_MILLIS = 4000;

    const form = /** @type {HTMLFormElement} */ (document.getElementById("editor"));
    const result = /** @type {HTMLElement} */ (document.getElementById("result"));
    const saved = /** @type {HTMLElement} */ (document.getElementById("saved"));
    const revision = /** @type {HTMLInputElement} */ (form.revision);
    const language = /** @type {string} */ (form.language.value);
    const storageKey = `draft ${location.pathname} ${language}`;

    const editor = CodeMirror.fromTextArea(form.source, {
        mode: language === "python" ? "python" : "text/x-java",
        theme: "rollcall",
        lineNumbers: true,
        lineWrapping: true,
        inputStyle: "contenteditable",
        indentUnit: 4,
        matchBrackets: true,
        screenReaderLabel: "Your code",
        extraKeys: {
            "Tab": () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
            "Shift-Tab": "indentLess",
            "Esc": () => document.getElementById("try")?.focus(),
            "Ctrl-Enter": () => document.getElementById("try")?.click(),
            "Cmd-Enter": () => document.getElementById("try")?.click(),
        },
    });

    // The rest of a long line is indented too, so that the shape of the code shows on a narrow screen.
    editor.on("renderLine", (_editor, line, element) => {
        const indent = (line.text.search(/\S|$/) + 2) * editor.defaultCharWidth();
        element.style.textIndent = `-${indent}px`;
        element.style.paddingLeft = `${indent + 6}px`;
    });
    editor.refresh();

    // On a phone, the starter's comments fill the editor. The line to change is near its end.
    if (revision.value === "0") {
        editor.scrollIntoView({ line: editor.lastLine(), ch: 0 });
    }

    // An on-screen keyboard can insert or replace many lines with no paste event. CodeMirror cannot follow the browser then.
    editor.getInputField().addEventListener("beforeinput", (event) => {
        if (event.inputType === "insertText" && event.data && `${editor.getSelection()}${event.data}`.includes("\n")) {
            event.preventDefault();
            editor.replaceSelection(event.data);
        }
    });

    let textOnServer = editor.getValue();
    let saving = Promise.resolve();
    let saveTimer = 0;

    function keepInBrowser() {
        if (editor.getValue() === textOnServer) {
            localStorage.removeItem(storageKey);
        } else {
            localStorage.setItem(storageKey, JSON.stringify({ source: editor.getValue(), revision: revision.value }));
        }
    }

    async function send() {
        const source = editor.getValue();
        if (source === textOnServer) {
            saved.textContent &&= "Saved";
            return;
        }
        try {
            const body = new URLSearchParams({ language, source, revision: revision.value });
            const answer = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } });
            const newRevision = answer.headers.get("Draft-Revision");
            if (newRevision) {
                revision.value = newRevision;
                textOnServer = source;
                keepInBrowser();
                saved.textContent = editor.getValue() === source ? "Saved" : "Saving…";
                return;
            }
            saved.textContent = `Kept only in this browser. ${answer.status < 500 ? await answer.text() : ""}`;
        } catch {
            saved.textContent = "Kept only in this browser, until the server answers.";
        }
        saveSoon(RETRY_MILLIS);
    }

    /** Saves go one after another, because each names the revision that the one before it made. */
    function save() {
        clearTimeout(saveTimer);
        saving = saving.then(send);
        return saving;
    }

    /** @param {number} millis */
    function saveSoon(millis) {
        clearTimeout(saveTimer);
        saveTimer = setTimeout(save, millis);
    }

    editor.on("change", () => {
        editor.save();
        keepInBrowser();
        saved.textContent = "Saving…";
        saveSoon(SAVE_MILLIS);
    });
    document.addEventListener("visibilitychange", save);

    const unsent = JSON.parse(localStorage.getItem(storageKey) ?? "null");
    if (unsent && unsent.source !== textOnServer) {
        revision.value = unsent.revision;
        editor.setValue(unsent.source);
    }

    form.addEventListener("htmx:confirm", (event) => {
        event.preventDefault();
        save().then(() => event.detail.issueRequest(true));
    });
    form.addEventListener("htmx:beforeOnLoad", (event) => {
        const stored = Number(event.detail.xhr.getResponseHeader("Draft-Revision"));
        revision.value = String(Math.max(stored, Number(revision.value)));
    });

    /** @type {(() => void)[]} */
    const noteRemovers = [];

    /**
     * Puts each note under the line that it is about.
     * @param {HTMLElement} report
     */
    function showNotes(report) {
        noteRemovers.splice(0).forEach((remove) => remove());
        const notes = /** @type {NodeListOf<HTMLElement>} */ (report.querySelectorAll("[data-line]"));
        for (const note of notes) {
            const number = Math.min(Math.max(1, Number(note.dataset.line)), editor.lineCount()) - 1;
            const line = editor.addLineClass(number, "background", "faulty-line");
            const words = Object.assign(document.createElement("div"), { className: "fault-note", textContent: note.textContent });
            const widget = editor.addLineWidget(line, words);
            noteRemovers.push(() => {
                widget.clear();
                editor.removeLineClass(line, "background", "faulty-line");
            });
            if (note === notes[0]) {
                editor.scrollIntoView({ line: number, ch: 0 }, 60);
            }
        }
        return notes.length > 0;
    }

    // What is wrong with a submission is not in the result. It arrives with the standing, before or after the result.
    const standing = /** @type {HTMLElement} */ (document.getElementById("standing"));
    const hasSubmitted = () => Boolean(result.querySelector(".submitted"));

    result.addEventListener("htmx:afterSwap", () => {
        if (!showNotes(hasSubmitted() ? standing : result)) {
            result.firstElementChild?.scrollIntoView({ block: "nearest" });
        }
    });
    new MutationObserver(() => hasSubmitted() && showNotes(standing)).observe(standing, { childList: true });
})();
