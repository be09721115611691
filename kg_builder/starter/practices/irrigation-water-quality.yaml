name: irrigation water quality
kind: practice
category: irrigation
aliases: [water testing, khara pani, saline water, sodic water, tubewell water]
facts:
  description: Irrigation water is judged by its salts (EC or TDS) and its sodium hazard (RSC). Water with EC below about 2 dS/m and RSC below 2.5 suits most field crops on well-drained soil.
  water:
    - Water with high total soluble salts cannot be cured with chemicals. Mix or alternate it with canal or rain water, keep the good water for germination and seedlings, drain the field well and add manure. Grow barley, wheat, mustard or cotton rather than paddy or pulses. Gypsum helps only if the water is sodic.
    - If tubewell water is sodic, with RSC above 2.5, apply gypsum to the soil in the amount that the water test gives, and add manure or green manure each year. Alternate with canal water where you can and avoid thirsty crops such as paddy.
    - To test tubewell water, run the pump for about half an hour, rinse a clean bottle with that water, fill it and label it with the bore depth and soil type. Take it to a soil and water testing laboratory within a few days.
    - If tubewell water is not good for crops, have it tested for salts (EC) and residual sodium carbonate. Mix or alternate salty water with canal water, and add gypsum for sodic water. Use the best water at sowing, add manure and grow tolerant barley, mustard or cotton.
    - To take a tubewell water sample for testing, run the pump for about half an hour, rinse a clean bottle with the water and fill it. Label it with the bore depth and soil type, and take it to the soil laboratory within a day or two.
  ph: The pH of different types of water is about 7 for pure water, 5.6 for clean rain, 6.5–8.5 for rivers and most wells, and about 8.1 for sea water. Irrigation water should be 6.5–8.4, and fish ponds 7–8.5.
  control: To get rid of green algae in a well or tank, scoop out the mats, clean the walls and cover it with shade net, since algae need light. Keep out manure and runoff. Bleaching powder clears the rest, following the label; ask the health office first if people drink the water.
