static double kept;
void remember(double value) { kept = value; }
int recall() { return kept * 2; }
