"""The line that prints a meal in the form that we read, in each language."""

PRINT_LINES = {
    "Python": 'print(f"meal row={r} col={c} time={time} size={size}")',
    "C++, C": 'printf("meal row=%d col=%d time=%d size=%d\\n", r, c, time, size);',
    "Java": 'System.out.printf("meal row=%d col=%d time=%d size=%d%n", r, c, time, size);',
    "JavaScript": "console.log(`meal row=${r} col=${c} time=${time} size=${size}`);",
}
