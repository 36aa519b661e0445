import Foundation

/// A made-up photograph: patches of muted colour with soft and hard edges, and fine grain.
struct Photo {
  private static let sidePx: Int = 160

  private let texels: [Colour]

  init(seed: Int) {
    var random: SeededRandom = SeededRandom(seed: seed)
    func tone() -> Colour {
      Colour(
        y: Float(random.number(in: 45...205)), cb: Float(random.number(in: 98...152)),
        cr: Float(random.number(in: 106...160)))
    }
    let (sky, ground, subject, detail): (Colour, Colour, Colour, Colour) = (tone(), tone(), tone(), tone())
    let fields: [Noise] = [3, 4, 7, 14, 40].map { Noise(cells: $0, random: &random) }
    texels = (0..<Self.sidePx * Self.sidePx).map { index in
      let u: Float = Float(index % Self.sidePx) / Float(Self.sidePx)
      let v: Float = Float(index / Self.sidePx) / Float(Self.sidePx)
      let noise: [Float] = fields.map { $0.value(u, v) }
      var colour: Colour = sky.mixed(with: ground, by: coverage((0.5 - v + 0.3 * noise[0]) * 5))
      colour = colour.mixed(with: subject, by: coverage((noise[1] + 0.3 * noise[3] + 0.15) * 25))
      colour = colour.mixed(with: detail, by: 0.7 * coverage((noise[2] + 0.25 * noise[4] + 0.45) * 12))
      colour.y += 14 * noise[3] + 8 * noise[4]
      return colour
    }
  }

  /// `u` runs from 0 at the left to 1 at the right, and `v` from top to bottom.
  func colour(_ u: Float, _ v: Float) -> Colour {
    let last: Float = Float(Self.sidePx) - 1.001
    let (x, y): (Float, Float) = (min(max(u, 0), 1) * last, min(max(v, 0), 1) * last)
    let index: Int = Int(y) * Self.sidePx + Int(x)
    let across: Float = x - Float(Int(x))
    let upper: Colour = texels[index].mixed(with: texels[index + 1], by: across)
    let lower: Colour = texels[index + Self.sidePx].mixed(with: texels[index + Self.sidePx + 1], by: across)
    return upper.mixed(with: lower, by: y - Float(Int(y)))
  }
}

/// Random values from -1 to 1 on a grid, smoothly joined.
private struct Noise {
  let cells: Int
  let corners: [Float]

  init(cells: Int, random: inout SeededRandom) {
    self.cells = cells
    corners = (0..<(cells + 1) * (cells + 1)).map { _ in Float(random.number(in: -1...1)) }
  }

  func value(_ u: Float, _ v: Float) -> Float {
    func mix(_ first: Float, _ second: Float, _ position: Float) -> Float {
      let share: Float = position - Float(Int(position))
      return first + (second - first) * share * share * (3 - 2 * share)
    }
    let (x, y): (Float, Float) = (u * Float(cells), v * Float(cells))
    let upper: Int = Int(y) * (cells + 1) + Int(x)
    let lower: Int = upper + cells + 1
    return mix(mix(corners[upper], corners[upper + 1], x), mix(corners[lower], corners[lower + 1], x), y)
  }
}
