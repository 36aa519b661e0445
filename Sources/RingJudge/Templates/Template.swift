import RingGeometry
import RingImaging

/// The edges of an element, as points on a grid that is laid over its pose.
struct Template {
  struct Point: BitwiseCopyable {
    /// In cells from the element's centre.
    var place: SIMD2<Float>
    var direction: SIMD2<Float>
    /// How the direction changes from cell to cell, along x and then along y.
    var slopes: SIMD4<Float>
    var strength: Float
    /// 0 to 3 on a side of a bare outline, else `contentPart`.
    var part: Int32
  }

  static let contentPart: Int32 = 4
  /// The contrast at which a bare outline is drawn, in levels.
  private static let outlineLevels: Float = 64

  /// Most flights seek the same few hundred outlines.
  private static let outlines = Memo<SIMD3<Double>, Template>(capacity: 400)

  /// Across the element, without the margin.
  let cells: SIMD2<Int>
  let points: [Point]
  /// The four sides of its outline, then its content.
  let parts: [Part]
  /// The points at which contrast is read: the stronger ones of the content, if there is any.
  let strong: [Point]
  let hasOutline: Bool
  let hasContent: Bool

  /// The cells across a pose that give it about `count` cells a side, and no more than `maxPx` has pixels.
  static func cells(across sizePx: SIMD2<Double>, count: Double, maxPx: Double = .infinity) -> SIMD2<Int> {
    let sidePx: Double = (sizePx.x * sizePx.y).squareRoot()
    let cellPx: Double = sizePx.gaugePx / count
    return pointwiseMax(
      SIMD2<Int>(sizePx / max(cellPx, sidePx / maxPx), rounding: .toNearestOrEven), SIMD2(repeating: 4))
  }

  /// What `picture` shows in `rect`, with its surroundings.
  init(of rect: Pose, in picture: Pyramid, cells: SIMD2<Int>) {
    self.init(Self.field(of: rect, in: picture, cells: cells), cells: cells, content: nil)
  }

  /// The same without the page that shows through a hollow element, which `other` has after the element has gone.
  init(of rect: Pose, in picture: Pyramid, withoutPageOf other: Pyramid, cells: SIMD2<Int>) {
    var field: EdgeField = Self.field(of: rect, in: picture, cells: cells)
    let page: EdgeField = Self.field(of: rect, in: other, cells: cells)
    let hole: [Range<Int>] = field.columns(
      inside: Self.outline(roundness: rect.roundness, cells: cells).scaled(by: AlignmentLimits.holeShare))
    // Edges in the hole, and outside it: how many there are, and how many stay.
    var counts: [SIMD2<Double>] = [.zero, .zero]
    var staying: [Int] = []
    for row in 0..<field.rows {
      for column in 0..<field.columns {
        let cell: Int = row * field.columns + column
        let energy: Float = (field.directions[cell] * field.directions[cell]).sum()
        guard energy >= Self.minSquaredEdge else { continue }
        let stays: Bool =
          (field.directions[cell] * page.directions[cell]).sum() > AlignmentLimits.sameEdgeShare * energy
        counts[hole[row].contains(column) ? 0 : 1] += SIMD2(1, stays ? 1 : 0)
        if stays { staying.append(cell) }
      }
    }
    let (inHole, outside): (Double, Double) = (
      counts[0].y / (counts[0].x + 1), counts[1].y / (counts[1].x + 1)
    )
    if inHole - outside > AlignmentLimits.minHollowLead {
      for cell in staying { (field.directions[cell], field.strengths[cell]) = (.zero, 0) }
    }
    self.init(field, cells: cells, content: nil)
  }

  /// A bare outline. `roundness` is the corner radius as a share of the largest possible.
  init(roundness: Double, cells: SIMD2<Int>) {
    self = Self.outlines.value(for: SIMD3(roundness, Double(cells.x), Double(cells.y))) {
      let field: EdgeField = Self.outlineField(roundness: roundness, cells: cells)
      return Template(field, cells: cells, content: Array(repeating: 0..<0, count: field.rows))
    }
  }

  /// What `picture` shows in `rect`, in a bare outline.
  init(cropping rect: Pose, in picture: Pyramid, roundness: Double, cells: SIMD2<Int>) {
    var field: EdgeField = Self.outlineField(roundness: roundness, cells: cells)
    let content: EdgeField = Self.field(of: rect, in: picture, cells: cells)
    let inside: [Range<Int>] = field.columns(
      inside: Self.outline(roundness: roundness, cells: cells).inset(by: 2))
    for (row, columns) in inside.enumerated() {
      let own: Range<Int> =
        row * field.columns + columns.lowerBound..<row * field.columns + columns.upperBound
      field.directions.replaceSubrange(own, with: content.directions[own])
      field.strengths.replaceSubrange(own, with: content.strengths[own])
    }
    self.init(field, cells: cells, content: inside)
  }

  /// - Parameter contentColumns: For each row, those that are not the outline's. Nil if there is no outline.
  private init(_ field: EdgeField, cells: SIMD2<Int>, content contentColumns: [Range<Int>]?) {
    // Most edges are thinned out, so only those that are kept become points.
    let usable: PixelRect = field.measured.expanded(by: -1)
    let edges = [(cell: Int32, part: Int32, place: SIMD2<Float>)](
      unsafeUninitializedCapacity: field.columns * field.rows
    ) { edges, count in
      for row in usable.y..<max(usable.maxY, usable.y) {
        let content: Range<Int> = contentColumns?[row] ?? 0..<field.columns
        for column in usable.x..<max(usable.maxX, usable.x) {
          let (cell, place): (Int, SIMD2<Float>) = (
            row &* field.columns &+ column, field.place(ofColumn: column, row: row)
          )
          let (direction, slopes): (SIMD2<Float>, SIMD4<Float>) = (
            field.directions[cell], field.slopes(at: cell)
          )
          // No branch on a cell could be predicted, so each is written, and only an edge is counted.
          edges[count] = (
            Int32(truncatingIfNeeded: cell),
            content.contains(column) ? Self.contentPart : Self.side(of: place, cells: cells), place
          )
          count &+= max((direction * direction).sum(), (slopes * slopes).sum()) >= Self.minSquaredEdge ? 1 : 0
        }
      }
    }
    (self.cells, hasOutline) = (cells, contentColumns != nil)
    points = Self.thinned(edges, to: AlignmentLimits.maxPoints) { ($0.part, $0.place) }.map {
      cell, part, place in
      Point(
        place: place, direction: field.directions[Int(cell)], slopes: field.slopes(at: Int(cell)),
        strength: field.strengths[Int(cell)], part: part)
    }
    let content: [Point] = points.filter { $0.part == Self.contentPart }
    hasContent = !hasOutline || !content.isEmpty
    parts = Part.all(of: points, cells: cells)
    let own: [Point] = hasContent ? content : points
    let usualStrength: Float =
      own.reduce(0) { $0 + $1.strength * $1.strength } / own.reduce(.ulpOfOne) { $0 + $1.strength }
    strong = Self.thinned(
      own.filter { $0.strength > AlignmentLimits.strongShare * usualStrength },
      to: AlignmentLimits.contrastPointCount)
  }

  private static var minSquaredEdge: Float { AlignmentLimits.minEdge * AlignmentLimits.minEdge }

  /// About `count` of the points, spread evenly. The content gets as many as the outline, and a short side as many
  /// as a long one, or a capsule's ends would count for nothing.
  static func thinned(_ points: [Point], to count: Int) -> [Point] {
    thinned(points, to: count) { ($0.part, $0.place) }
  }

  @inline(__always) private static func thinned<Edge: BitwiseCopyable>(
    _ points: [Edge], to count: Int, site: (Edge) -> (part: Int32, place: SIMD2<Float>)
  ) -> [Edge] {
    guard points.count > count else { return points }
    var counts = [Int](repeating: 0, count: Int(contentPart) + 1)
    for point in points { counts[Int(site(point).part)] += 1 }
    let outlineCount: Int = points.count - counts[Int(contentPart)]
    let contentQuota: Int = min(max(count / 2, count - outlineCount), counts[Int(contentPart)])
    let shares: [Float] = counts.indices.map {
      Float($0 == contentPart ? contentQuota : (count - contentQuota) / 4) / Float(max(counts[$0], 1))
    }
    return Array(unsafeUninitializedCapacity: points.count) { kept, count in
      for point in points {
        // Steps of irrational length keep the choice from falling in with any line of the picture.
        let phase: Float = (site(point).place * SIMD2(0.754_877_7, 0.569_840_3)).sum()
        kept.initializeElement(at: count, to: point)
        count &+= phase - phase.rounded(.down) < shares[Int(site(point).part)] ? 1 : 0
      }
    }
  }

  private static func side(of place: SIMD2<Float>, cells: SIMD2<Int>) -> Int32 {
    let beyond: SIMD2<Float> = SIMD2(abs(place.x), abs(place.y)) - SIMD2(Float(cells.x), Float(cells.y)) / 2
    return beyond.x > beyond.y ? (place.x < 0 ? 0 : 1) : (place.y < 0 ? 2 : 3)
  }

  /// Gradients and their slopes each use up one cell of a patch's border.
  private static let patchMarginCells: Int = AlignmentLimits.marginCells + 2

  private static func field(of rect: Pose, in picture: Pyramid, cells: SIMD2<Int>) -> EdgeField {
    EdgeField(
      Patch(
        Grid(centrePx: rect.centre, sizePx: rect.size, cells: cells, margin: patchMarginCells), of: picture))
  }

  private static func outline(roundness: Double, cells: SIMD2<Int>) -> Pose {
    Pose(
      x: 0, y: 0, width: Double(cells.x), height: Double(cells.y),
      cornerRadius: roundness * Double(cells.min()) / 2)
  }

  private static func outlineField(roundness: Double, cells: SIMD2<Int>) -> EdgeField {
    let size: SIMD2<Int> = cells &+ 2 * patchMarginCells
    let radius: Float = Float(roundness) * Float(cells.min()) / 2
    let corner = SIMD2(Float(cells.x) / 2 - radius, Float(cells.y) / 2 - radius)
    // How far each column and each row lies beyond the centres of the corners.
    let beyond: [[Float]] = (0..<2).map { axis in
      (0..<size[axis]).map { abs(Float(2 * $0 + 1 - size[axis])) / 2 - corner[axis] }
    }
    let luma = [Float](unsafeUninitializedCapacity: size.x * size.y) { luma, count in
      for y in beyond[1] {
        for x in beyond[0] {
          let distance: Float = (min(x, y) > 0 ? (x * x + y * y).squareRoot() : max(x, y)) - radius
          // As soft as an edge is after resampling.
          luma[count] = outlineLevels * min(max(0.5 - distance * (2 / 3), 0), 1)
          count += 1
        }
      }
    }
    return EdgeField(Patch(columns: size.x, rows: size.y, luma: luma))
  }
}

extension EdgeField {
  /// A cell's middle, in cells from the middle of the field.
  func place(ofColumn column: Int, row: Int) -> SIMD2<Float> {
    SIMD2(Float(2 &* column &+ 1 &- columns), Float(2 &* row &+ 1 &- rows)) / 2
  }

  /// How the direction changes from cell to cell, along x and then along y.
  @inline(__always) fileprivate func slopes(at cell: Int) -> SIMD4<Float> {
    SIMD4(
      lowHalf: directions[cell &+ 1] - directions[cell &- 1],
      highHalf: directions[cell &+ columns] - directions[cell &- columns]) / 2
  }

  /// For each row, the columns inside an outline that lies about the middle of the field.
  fileprivate func columns(inside outline: Pose) -> [Range<Int>] {
    (0..<rows).map { row in
      func isInside(_ column: Int) -> Bool {
        outline.signedDistance(to: SIMD2<Double>(place(ofColumn: column, row: row))) < 0
      }
      guard isInside(columns / 2), let first: Int = (0..<columns).first(where: isInside) else { return 0..<0 }
      return first..<columns - first
    }
  }
}

extension SIMD2<Double> {
  /// The length that a size's cells are counted along: the side of a square of its area, within bounds.
  var gaugePx: Double {
    Swift.max(
      Swift.min((x * y).squareRoot(), min() / AlignmentLimits.minShortSideShare),
      max() / AlignmentLimits.maxLongSideRatio)
  }
}
