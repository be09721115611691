name: balcony plants
kind: practice
category: growing system
aliases: [balcony gardening, apartment gardening, vertical garden, vertical gardening]
facts:
  description: To start a balcony garden, count the hours of sun. With six or more grow tomatoes, chillies, strawberries, lavender and geraniums; with half a day, herbs, salads, fuchsias and begonias; in shade, ferns, hostas and ivy. Use large, light pots with saucers, secure them against wind, mind the weight limit and water often.
  varieties: "For a lush green balcony with morning sun, grow large plants in tubs of 40 litres or more: clumping bamboo, fatsia, Japanese maple, hydrangea, bay and star jasmine on a trellis, with ferns and hostas below."
  planting_method: For a vertical garden in a small space, train beans, peas and cucumbers up a trellis and grow lettuce, herbs and strawberries in stacked or wall planters. Small pockets dry quickly, at the top first, so use the deepest you can and drip watering. Keep an air gap from the wall.
