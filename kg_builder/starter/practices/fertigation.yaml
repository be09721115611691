name: fertigation
kind: practice
category: irrigation
facts:
  description: Fertigation is feeding soluble fertiliser through drip irrigation in small, frequent doses.
  fertilizer: For fertigation of vegetables, use 12:61:0 or 19:19:19 while roots establish, urea and 19:19:19 during growth, and 13:0:45 or 0:0:50 at fruiting. Feed twice a week and flush the lines afterwards. Never put calcium nitrate in the same tank as phosphates or sulphates.
