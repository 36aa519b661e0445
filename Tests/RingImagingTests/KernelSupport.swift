import CKernels
import RingImaging
import RingScenes

/// The kernels as built for any processor, and for this one.
enum Build: CaseIterable {
  case portable, fastest

  var kernels: Kernels {
    (self == .portable ? ringcheck_portable_kernels() : ringcheck_fastest_kernels()).pointee
  }
}

struct Edge: Equatable {
  var place: SIMD2<Float>
  var normal: SIMD2<Float>

  func distance(from centre: SIMD2<Float>) -> Float { length(place - centre) }

  /// How far its normal passes from a point, with a sign.
  func miss(of centre: SIMD2<Float>) -> Float {
    (place.x - centre.x) * normal.y - (place.y - centre.y) * normal.x
  }

  /// Half lie near a circle and face its centre. The rest are clutter.
  static func scattered(count: Int, around circle: KernelCircle, seed: Int) -> [Edge] {
    var random = SeededRandom(seed: seed)
    func direction() -> SIMD2<Float> {
      let vector = SIMD2<Float>(SIMD2(random.number(in: -1...1), random.number(in: -1...1)))
      return vector / length(vector)
    }
    return (0..<count).map { index in
      let (outwards, isOnRim) = (direction(), index % 2 == 0)
      let share = Float(random.number(in: isOnRim ? 0.97...1.03 : 0.1...1.5))
      return Edge(
        place: circle.centre + outwards * circle.radius * share, normal: isOnRim ? outwards : direction())
    }
  }
}

func length(_ vector: SIMD2<Float>) -> Float { (vector * vector).sum().squareRoot() }

extension KernelEdges {
  var all: [Edge] {
    (0..<count).map { Edge(place: SIMD2(x[$0], y[$0]), normal: SIMD2(normalX[$0], normalY[$0])) }
  }
}

extension ListMemory<Float> {
  /// What follows the list is NaN, which spoils any result that it reaches.
  func list(of edges: [Edge]) -> KernelEdges {
    var list = self.edges(room: edges.count)
    list.count = edges.count
    for index in 0..<edges.count + Int(kernel_lanes) {
      let edge =
        index < edges.count ? edges[index] : Edge(place: SIMD2(.nan, .nan), normal: SIMD2(.nan, .nan))
      (list.x[index], list.y[index]) = (edge.place.x, edge.place.y)
      (list.normalX[index], list.normalY[index]) = (edge.normal.x, edge.normal.y)
    }
    return list
  }
}
