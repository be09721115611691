name: fertilizer
kind: input
category: fertilizer
aliases: [fertiliser, plant food, khad, urvarak, खाद, उर्वरक, fertilizante, abono, 肥料]
facts:
  description: A fertiliser is any material that supplies plant nutrients, chiefly nitrogen, phosphorus and potassium.
  uses: Fertiliser replaces nutrients that the soil lacks or that crops have removed.
  fertilizer:
    - Choose a fertiliser and its rate by a soil test, apply it to moist soil away from stems, and water it in.
    - The three numbers on a fertiliser bag are its percentages of nitrogen, phosphate and potash.
    - Give phosphorus and most potassium at planting, and split nitrogen into two or three doses during growth.
    - Do not fertilise dormant or wilted plants, or just before heavy rain.
  symptoms: Too much fertiliser scorches leaf edges and roots; water heavily to wash it out.
  storage: Store fertiliser sealed, dry and away from children and animals.
