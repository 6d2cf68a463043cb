inline int cudaDivUp(int a, int b) { return (a + b - 1) / b; }
