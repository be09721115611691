name: irrigation water quality
kind: practice
category: irrigation
aliases: [water testing, brackish water, salty water, khara pani, saline water, sodic water, tubewell water]
facts:
  description: Irrigation water is judged by its salts (EC or TDS) and its sodium hazard (RSC). Water with EC below about 2 dS/m and RSC below 2.5 suits most field crops on well-drained soil.
  water:
    - Water with high total soluble salts cannot be cured with chemicals. Mix or alternate it with canal or rain water, keep the good water for germination and seedlings, drain the field well and add manure. Grow barley, wheat, mustard or cotton rather than paddy or pulses. Gypsum helps only if the water is sodic.
    - If tubewell water is sodic, with RSC above 2.5, apply gypsum to the soil in the amount that the water test gives, and add manure or green manure each year. Alternate with canal water where you can and avoid thirsty crops such as paddy.
    - To test tubewell water, run the pump for about half an hour, rinse a clean bottle with that water, fill it and label it with the bore depth and soil type. Take it to a soil and water testing laboratory within a few days.
