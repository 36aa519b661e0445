import RingScenes

/// What a recorder and its codec do to the frames.
struct RecorderFaults {
  /// Each frame takes in this share of the one before, as when the frame rate is converted.
  let blendShare: Double
  /// A pixel that changes by less keeps its colour, which leaves ghosts.
  private let skipLevels: Float
  /// The strength of the noise in pixels that change.
  private let noiseLevels: Float
  /// Whether the frames in flight have half the detail, as from an encoder that is short of bits.
  private let isStarved: Bool
  private var noise: SeededRandom
  private var latest: (drawn: Bitmap, recorded: Bitmap)?

  init(random: inout SeededRandom) {
    blendShare = random.number(in: 0.25...0.5, withChance: 0.05)
    skipLevels = Float(random.number(in: 1...9, withChance: 0.4))
    noiseLevels = Float(random.number(in: 1...6, withChance: 0.4))
    isStarved = random.chance(0.07)
    noise = SeededRandom(seed: random.integer(in: 0..<1 << 30))
  }

  /// Takes the frames in time order.
  mutating func recorded(_ drawn: Bitmap, isLast: Bool) -> Bitmap {
    var frame: Bitmap = drawn
    defer { latest = (drawn, frame) }
    guard let latest else { return frame }
    if !isLast {
      frame.draw(latest.drawn, in: frame.bounds, opacity: blendShare)
      if isStarved { frame.draw(frame.halved, in: frame.bounds, opacity: 1) }
    }
    guard skipLevels + noiseLevels > 0 else { return frame }
    // A codec's errors span several pixels, so each is shared by a square of four.
    let errors: [Float] = (0..<frame.width + frame.height * 7).map { _ in
      noiseLevels * Float(noise.number(in: -1...1))
    }
    let (width, limit): (Int, Float) = (frame.width, skipLevels * skipLevels + 0.5)
    frame.paint(frame.bounds) { [own = frame.pixels] x, y in
      let (new, old): (Pixel, Pixel) = (own[y &* width &+ x], latest.recorded.pixels[y &* width &+ x])
      let step: Pixel = new - old
      return (step * step).sum() < limit ? old : new + Pixel(errors[x / 2 &+ y / 2 &* 13], 0, 0, 0)
    }
    return frame
  }
}
