// Clicks and keys on a game's page, and the movement of pieces and of the table's rows. Every move is made by a button.
"use strict";

(() => {
    const SLIDE_MILLIS = 450;
    const LONGEST_LOG = 1500;

    /** A second click this soon after a move is a double click, and was not aimed at the new position. */
    const DOUBLE_CLICK_MILLIS = 250;

    /** @param {string} value */
    function choiceButton(value) {
        return /** @type {HTMLButtonElement | null} */ (document.querySelector(`#decision [name=choice][value="${value}"]`));
    }

    /** @param {string[]} choices the values of the buttons that a part of the board stands for */
    function chooseAmong(choices) {
        const buttons = choices.flatMap((value) => choiceButton(value) ?? []);
        if (buttons.length < 2) {
            buttons[0]?.click();
            return;
        }
        const menu = /** @type {HTMLDialogElement} */ (document.getElementById("menu"));
        menu.replaceChildren(...[...buttons, null].map((button) => {
            const item = document.createElement("button");
            item.textContent = button?.firstElementChild?.textContent ?? "Cancel";
            item.addEventListener("click", () => {
                menu.close();
                button?.click();
            });
            return item;
        }));
        menu.showModal();
    }

    let lastClick = 0;

    document.addEventListener("click", (event) => {
        const target = /** @type {Element} */ (event.target);
        const isMove = event.isTrusted && target.closest(".play :is([name=choice], [data-choices])");
        const isDouble = isMove && event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MILLIS;
        if (isDouble || target.closest("[aria-disabled=true]")) {
            event.preventDefault();
            event.stopPropagation();
            return;
        }
        lastClick = isMove ? event.timeStamp : lastClick;
        const part = target.closest(".play :is([data-choices], [data-take-back])");
        if (part instanceof SVGElement) {
            chooseAmong(part.dataset.choices?.split(" ") ?? ["undo"]);
        }
    }, { capture: true });

    document.addEventListener("keydown", (event) => {
        const isTyping = /** @type {Element} */ (event.target).closest("input, select, textarea, dialog");
        if (!isTyping && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) {
            const isOnControl = /** @type {Element} */ (event.target).closest("a, button, summary");
            const button = event.key === "Enter" && !isOnControl ? ".usual" : `[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`;
            /** @type {HTMLElement | null} */ (document.querySelector(`#decision ${button}`))?.click();
        }
    });

    // On a phone, a hint arrives below the choices. Beside a large map, its figures are on the buttons, which are in view.
    document.addEventListener("htmx:afterSwap", (event) => {
        if (event.target === document.getElementById("advice")) {
            document.querySelector(".choices-below #advice .card")?.scrollIntoView({ block: "nearest" });
        }
    });

    /** The pieces on the board and the rows of the table, each under its id. */
    function movable() {
        const all = /** @type {NodeListOf<SVGElement | HTMLElement>} */ (document.querySelectorAll("[data-id]"));
        return new Map([...all].map((element) => [element.dataset.id, element]));
    }

    /** @type {Map<string | undefined, DOMRect>} */
    let places = new Map();
    let wasChoosing = false;

    /**
     * @param {SVGElement | HTMLElement} element
     * @param {DOMRect | undefined} from where it was, if it was on the page
     */
    function moveIn(element, from) {
        const to = element.getBoundingClientRect();
        const parent = element.parentNode;
        const scale = parent instanceof SVGGraphicsElement ? (parent.getScreenCTM()?.a ?? 1) : 1;
        if (from && Math.hypot(from.x - to.x, from.y - to.y) > 2) {
            const translate = `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;
            element.animate({ translate: [translate, "0 0"] }, { duration: SLIDE_MILLIS, easing: "ease-in-out" });
        } else if (!from && "tumbling" in element.dataset) {
            const bounce = { translate: ["-50px -45px", "0 0", "2px -10px", "0 0"], opacity: [0, 1, 1, 1] };
            element.animate(bounce, { duration: SLIDE_MILLIS * 0.7 });
        }
    }

    document.addEventListener("htmx:sseBeforeMessage", () => {
        places = new Map([...movable()].map(([id, element]) => [id, element.getBoundingClientRect()]));
        wasChoosing = Boolean(document.activeElement?.closest("#decision"));
    });

    document.addEventListener("htmx:sseMessage", () => {
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
            movable().forEach((element, id) => moveIn(element, places.get(id)));
        }
        // The button that had the focus may have gone. From the panel, Tab leads to the next choices.
        if (wasChoosing && document.activeElement === document.body) {
            document.getElementById("decision")?.focus({ preventScroll: true });
        }
        const ownName = document.getElementById("own")?.dataset.name;
        if (ownName) {
            movable().get(ownName)?.setAttribute("aria-current", "true");
        }
        const log = document.getElementById("log");
        while (log && log.childElementCount > LONGEST_LOG) {
            log.firstElementChild?.remove();
        }
    });
})();
