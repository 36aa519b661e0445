import RingGeometry

/// Draws one layer of text or an icon, anti-aliased, as high as its pose and centred in it.
enum MarkPainter {
  static func draw(_ style: MarkStyle, layer: Layer, pixelsPerPoint: Double, on canvas: Canvas) {
    let bounds: Pose = style.bounds
    let unitPx: Double = layer.pose.height * pixelsPerPoint / bounds.height
    guard unitPx > 0 else { return }
    let origin = SIMD2<Float>(layer.pose.centre * pixelsPerPoint - bounds.centre * unitPx)
    let paint = Paint(colour: style.colour, alpha: Float(layer.opacity))
    let sizePx = Float(unitPx)
    switch style.figure {
    case .text(let text):
      Lettering.draw(
        text, on: canvas, x: origin.x, y: origin.y, heightPx: sizePx, paint: paint, penWidth: style.weight)
    case .icon(let icon, let isFilled):
      let segments: [Pen.Segment] = Pen.segments(of: icon.strokes)
      let isSolid: Bool = isFilled && icon.isClosed
      let reachPx: Float = (0.5 + style.weight / 2) * sizePx
      canvas.paint(x: origin.x, y: origin.y, reachX: reachPx, reachY: reachPx) { dx, dy in
        let point: Pen.Point = (dx / sizePx, -dy / sizePx)
        if isSolid, Pen.isInside(point, of: segments) { return paint }
        let beyondPen: Float = Pen.distance(from: point, toNearestOf: segments) - style.weight / 2
        return Paint(colour: paint.colour, alpha: paint.alpha * coverage(beyondPen * sizePx))
      }
    }
  }
}
