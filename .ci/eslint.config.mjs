export default [{
    languageOptions: {
        ecmaVersion: 2020,
        globals: { document: "readonly", window: "readonly", HTMLButtonElement: "readonly" },
    },
    rules: {
        "eqeqeq": "error",
        "no-eval": "error",
        "no-implied-eval": "error",
        "no-shadow": "error",
        "no-undef": "error",
        "no-unreachable": "error",
        "no-unused-vars": "error",
        "no-var": "error",
        "prefer-const": "error",
    },
}];
