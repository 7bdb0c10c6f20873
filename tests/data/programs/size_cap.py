# BUG: size is capped at 6 ("fish only go to 6"), so size-6 fish are never eaten.
from collections import deque
n=int(input()); g=[list(map(int,input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if g[i][j]==9: x,y=i,j; g[i][j]=0
size=2; cnt=0; t=0
def bfs():
    d=[[-1]*n for _ in range(n)]; d[x][y]=0; q=deque([(x,y)]); c=[]
    while q:
        a,b=q.popleft()
        for da,db in((-1,0),(0,-1),(0,1),(1,0)):
            p,r=a+da,b+db
            if 0<=p<n and 0<=r<n and d[p][r]<0 and g[p][r]<=size:
                d[p][r]=d[a][b]+1; q.append((p,r))
                if 0<g[p][r]<size: c.append((d[p][r],p,r))
    return sorted(c)
while True:
    c=bfs()
    if not c: break
    d,x,y=c[0]; t+=d; g[x][y]=0; cnt+=1
    if cnt==size and size<6:
        size+=1; cnt=0
print(t)
