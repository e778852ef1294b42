"use strict";
(() => {
    /**
     * @param {string} id
     * @returns {HTMLInputElement} the element; only the inputs are asked for their value
     */
    const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

    const frames = document.querySelectorAll("template");
    const slider = byId("slider");
    const play = byId("play");
    const first = Number(slider.min);
    const last = Number(slider.max);
    let step = first;
    let timer = 0;

    /** @param {number} wanted */
    function show(wanted) {
        step = Math.max(first, Math.min(wanted, last));
        const frame = frames[step - first];
        byId("picture").replaceChildren(frame.content.cloneNode(true));
        byId("narration").textContent = frame.dataset.text ?? "";
        slider.value = byId("step").value = String(step);
    }

    function pause() {
        window.clearInterval(timer);
        timer = 0;
        play.textContent = play.dataset.play ?? "";
    }

    function toggle() {
        if (timer) {
            pause();
            return;
        }
        if (step === last) show(first);
        play.textContent = play.dataset.pause ?? "";
        timer = window.setInterval(() => {
            show(step + 1);
            if (step === last) pause();
        }, 1000 / Number(byId("speed").value));
    }

    /** @param {number} wanted */
    function seek(wanted) {
        pause();
        show(wanted);
    }

    /** @type {Record<string, () => void>} */
    const actions = {
        start: () => seek(first),
        previous: () => seek(step - 1),
        play: toggle,
        next: () => seek(step + 1),
        end: () => seek(last),
    };
    /** @type {Record<string, string>} */
    const keys = {
        Home: "start", ArrowLeft: "previous", PageUp: "previous", " ": "play",
        ArrowRight: "next", PageDown: "next", End: "end",
    };

    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    slider.addEventListener("input", () => seek(Number(slider.value)));
    byId("speed").addEventListener("change", pause);
    document.addEventListener("keydown", (event) => {
        const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
        const isForOthers = event.target === byId("speed") || event.altKey || event.ctrlKey || event.metaKey;
        if (!(event.key in keys) || pressesButton || isForOthers) return;
        event.preventDefault();
        actions[keys[event.key]]();
    });
    show(first);
})();
