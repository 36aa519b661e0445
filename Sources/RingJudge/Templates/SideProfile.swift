import RingGeometry
import RingImaging

/// The steps of colour across one side of a box, sample by sample. A template counts every parallel line alike, so
/// grass or a shadow can draw it off the side. Here only the strongest step counts.
struct SideProfile {
  /// A side is read in this many stretches, over this share of its length, which leaves out round corners.
  private static let stretchCount: Int = 24
  private static let readShare: Double = 0.8
  /// A step counts as far as this share of the stretches have it. A photo may match the page for much of the way.
  private static let minStretchShare: Double = 0.5
  /// It is read this share of the box's size to either side, and this many samples at least.
  private static let reachShare: Double = 0.05
  private static let minReachCount: Int = 4
  /// An edge is a step of this many levels. It stands out if it is this many times another.
  private static let minEdgeLevels: Float = 4
  private static let minEdgeRatio: Float = 2

  private let samplePx: Double
  /// In levels, from the top or left. The middle one lies on the side.
  private let steps: [Float]

  private var middle: Int { steps.count / 2 }
  /// The strongest within a sample of the side.
  private var ownLevels: Float { steps[(middle - 1)...(middle + 1)].reduce(0, max) }

  /// - Parameter side: An index of the pose's `sides`.
  init(of pose: Pose, side: Int, in picture: Pyramid) {
    let axis: Int = side % 2
    samplePx = Double(picture.finest.scale)
    var (centrePx, sizePx, cells) = (
      pose.centre, pose.size * Self.readShare, SIMD2(repeating: Self.stretchCount)
    )
    centrePx[axis] = pose.sides[side]
    cells[axis] = 2 * max(Int(Self.reachShare * pose.diameter / samplePx), Self.minReachCount)
    sizePx[axis] = Double(cells[axis]) * samplePx
    // A grid is read from the level that resolves its finer axis, so each stretch is an average along the side.
    let patch = Patch(Grid(centrePx: centrePx, sizePx: sizePx, cells: cells, margin: 0), of: picture)
    let (across, along): (Int, Int) = axis == 0 ? (1, cells.x) : (cells.x, 1)
    steps = (1..<cells[axis]).map { depth in
      (0..<Self.stretchCount).map { stretch in
        let cell: Int = stretch * along + depth * across
        let step: SIMD3<Float> = patch[cell] - patch[cell - across]
        return (step * step).sum().squareRoot()
      }.sorted(by: >)[Int(Self.minStretchShare * Double(Self.stretchCount)) - 1]
    }
  }

  /// Whether an edge lies exactly on the side.
  var isOnEdge: Bool {
    ownLevels >= max(Self.minEdgeLevels, Self.minEdgeRatio * max(steps[middle - 3], steps[middle + 3]))
  }

  /// How far to the right or down an edge lies that plainly is the side's. It is 0 between the two edges of a stroke.
  var offsetPx: Double {
    guard let peak: Int = steps.indices.max(by: { steps[$0] < steps[$1] }) else { return 0 }
    let rival: Float = steps[peak < middle ? (middle - 1)...(steps.count - 1) : 0...(middle + 1)].reduce(
      0, max)
    return steps[peak] >= max(Self.minEdgeLevels, Self.minEdgeRatio * rival)
      ? Double(peak - middle) * samplePx : 0
  }
}

extension Pose {
  /// The same outline, with each side on the edge that plainly is its own.
  func snappedToEdges(in picture: Pyramid) -> Pose {
    let moved: SIMD4<Double> =
      sides + SIMD4((0..<4).map { SideProfile(of: self, side: $0, in: picture).offsetPx })
    return moved == sides || any(moved.highHalf .<= moved.lowHalf)
      ? self : spanning(moved.lowHalf, moved.highHalf)
  }

  /// This outline, with the sides of a rectangle that was plainly measured: two of them lie on edges of the picture.
  ///
  /// - Parameter isFromTest: Whether the rectangle changes with the layout. Then its sides stand even where no edge
  ///   shows, unless they are so far out as to be padding.
  package func keepingMeasuredSides(of rect: Pose, isFromTest: Bool, in picture: Pyramid) -> Pose {
    let isOnEdge: [Bool] = (0..<4).map { SideProfile(of: rect, side: $0, in: picture).isOnEdge }
    guard isOnEdge.count(where: { $0 }) >= 2 else { return self }
    var kept: SIMD4<Double> = sides
    for side in 0..<4
    where (isOnEdge[side] || isFromTest)
      && abs(sides[side] - rect.sides[side]) <= AlignmentLimits.maxOffsetShare * rect.size[side % 2]
    {
      kept[side] = rect.sides[side]
    }
    return spanning(kept.lowHalf, kept.highHalf)
  }
}
