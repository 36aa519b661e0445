import RingGeometry

/// How text or an icon looks, at any size. It has no outline or plate: its pose is the bounds of its ink.
package struct MarkStyle: Sendable, Hashable {
  package enum Figure: Sendable, Hashable {
    /// One line. Only the characters of `Glyphs` show.
    case text(String)
    case icon(Icon, isFilled: Bool)
  }

  package var figure: Figure
  package var colour: Colour
  /// The pen's width in the figure's unit, which is a capital's height or an icon's side. At most 0.2.
  package var weight: Float

  package init(_ figure: Figure, colour: Colour, weight: Float = 0.14) {
    self.figure = figure
    self.colour = colour
    self.weight = weight
  }

  /// The bounds of its ink, in the figure's unit and with y downwards.
  ///
  /// The origin is an icon's centre, or the left end of a text at the middle of its capitals.
  var bounds: Pose {
    let points: [Pen.Point] =
      switch figure {
      case .text(let text): Lettering.points(of: text, penWidth: weight)
      case .icon(let icon, _): Array(icon.strokes.joined())
      }
    let xs: [Double] = points.map { Double($0.x) }
    let ys: [Double] = points.map { Double(-$0.y) }
    let left: Double = xs.min() ?? 0
    let top: Double = ys.min() ?? 0
    let strokes = Pose(left: left, top: top, width: (xs.max() ?? 0) - left, height: (ys.max() ?? 0) - top)
    return strokes.padded(by: Double(weight) / 2)
  }

  /// Its pose with the origin of `bounds` at (x, y), where the figure's unit is `sizePt`.
  package func pose(x: Double, y: Double, sizePt: Double) -> Pose {
    let bounds: Pose = bounds
    return bounds.scaled(by: sizePt).placed(at: SIMD2(x, y) + bounds.centre * sizePt)
  }
}
